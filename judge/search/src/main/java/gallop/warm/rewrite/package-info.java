/** Rewrites a program's classes once, so that one JVM can run it again and again. */
package gallop.warm.rewrite;
