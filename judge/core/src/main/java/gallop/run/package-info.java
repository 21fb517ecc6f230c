/** Runs one program as a process under limits. All that differs between systems is here. */
package gallop.run;
