/** Edits a generator's draws until the failing input is as small as it will get. */
package gallop.shrink;
