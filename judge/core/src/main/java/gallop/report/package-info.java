/** Shows judged cases on a terminal. */
package gallop.report;
