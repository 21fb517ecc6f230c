/**
 * Makes one file from many, and checks it before it is submitted.
 *
 * <p>Start at {@code Submission}. {@code Usage} finds what is kept, {@code Naming} how it is spelt
 * in one file, and the {@code Merger} makes those edits in an {@code EditedFile} for each source.
 * Then {@code Bindings} makes sure that the result means what the sources do. The {@code Bundler}
 * uses the same merger, and writes its result below the user's own code.
 */
package gallop.submit;
