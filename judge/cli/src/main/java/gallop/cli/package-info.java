/**
 * One small class a command. Each reads its options, calls the stages, and returns an exit code.
 */
package gallop.cli;
