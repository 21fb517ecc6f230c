/**
 * Makes one file from many, and checks it before it is submitted.
 *
 * <p>Start at {@code Submission}. {@code Usage} finds what is kept, {@code Naming} how it is spelt
 * in one file, and the {@code Merger} makes those edits in an {@code EditedFile} for each source.
 * Then {@code Bindings} makes sure that the result means what the sources do. The {@code Bundler}
 * uses the same merger, and writes its result below the user's own code.
 *
 * <p>One file has no packages. So a static import becomes a call by the class's name, and of two
 * classes with one name, one or both move into a class that is named for their package.
 */
package gallop.submit;
