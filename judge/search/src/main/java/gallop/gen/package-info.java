/** The front of 'gen': a search with no oracle, whose inputs go to the user. */
package gallop.gen;
