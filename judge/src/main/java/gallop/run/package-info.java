/** Compiles a program, with a cache, and runs it as one process under limits. */
package gallop.run;
