/** Turns sources into classes, with a cache. */
package gallop.compile;
