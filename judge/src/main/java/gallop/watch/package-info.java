/** Runs a copy of the solution that tells where its arithmetic wraps and where its time goes. */
package gallop.watch;
