/** Shows results on a terminal or as JSON. The only code that formats. */
package gallop.report;
