/** Runs a rewritten program inside the worker's JVM as if that JVM were fresh. */
package gallop.warm;
