package gallop.spec;

import java.util.function.Supplier;

/**
 * A line of the spec that is broken.
 *
 * @param culprit what breaks it. Ask at once: it looks at the current values.
 */
record Breach(SpecLine line, Supplier<String> culprit) {}
