/**
 * The benchmarks and the pictures. build.sh compiles this package alone, so it uses only the JDK.
 */
package gallop.bench;
