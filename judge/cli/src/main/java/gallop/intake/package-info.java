/** Brings problems and cases in: new, add, import and listen. Nothing here overwrites a file. */
package gallop.intake;
