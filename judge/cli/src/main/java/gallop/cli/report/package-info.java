/** What the commands other than 'test' print, for people and as JSON. */
package gallop.cli.report;
