/** Reads a problem folder into immutable values. Uses no other package. */
package gallop.problem;
