/** Bundles the library into Main.java, and checks the file before it is submitted. */
package gallop.submit;
