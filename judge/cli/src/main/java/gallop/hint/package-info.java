/** Names the likely cause of a failure. Start with the table in {@code Hints}. */
package gallop.hint;
