/**
 * Makes one file from many, and checks it before it is submitted.
 *
 * <p>Start at {@code Submission}. {@code Usage} finds what is kept, {@code Naming} how it is spelt
 * in one file, and the {@code Merger} makes those edits in a {@code Draft} of each file. Then
 * {@code Meanings} makes sure that the result means what the sources do.
 */
package gallop.submit;
