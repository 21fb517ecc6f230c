/** Turns an execution and an answer into a verdict. */
package gallop.verdict;
