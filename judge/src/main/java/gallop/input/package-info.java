/** Makes inputs, and makes them smaller. It knows nothing of verdicts. */
package gallop.input;
