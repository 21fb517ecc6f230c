/**
 * Generator, solution and reference, until they differ. Warm workers do the searching, a fresh JVM
 * has the last word, and what fails is shrunk.
 */
package gallop.stress;
