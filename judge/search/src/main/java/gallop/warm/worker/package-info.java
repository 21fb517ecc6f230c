/** The worker JVM, the harness's handle on it, and the two messages that pass between them. */
package gallop.warm.worker;
