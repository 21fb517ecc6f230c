/** One input, from its making to its verdict. Both the harness and its workers use this. */
package gallop.trial;
