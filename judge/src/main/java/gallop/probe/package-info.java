/** Looks for an overflow, a timeout or a crash on extreme inputs, with no reference. */
package gallop.probe;
