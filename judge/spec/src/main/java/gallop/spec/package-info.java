/**
 * tests/input.spec, in three steps; start at {@code Spec}.
 *
 * <p>Parse: {@code Lexer}, {@code Layout}, {@code FactParser}, {@code Constraint} and {@code
 * ExprParser} turn the text into a tree of {@code Scope} and {@code Variable}. {@code Idioms} first
 * rewrites what statements write, such as lists with dots.
 *
 * <p>Bind: {@code Binder} makes each constraint a {@code Rule} on particular places, with the
 * {@code NameTable} and a {@code Resolver}. {@code Bounds} and {@code Roles} give each variable's
 * range, and whether it is a size.
 *
 * <p>Walk: one {@code Walk} over the layout holds each value to the rules and its {@code
 * FactChecker}. It serves both the {@code Validator} and the {@code InputMaker}, so the two cannot
 * disagree. To make a value, {@code Narrowing} cuts its range to what the rules still allow, {@code
 * Picker} proposes one for the {@code Shape}, and the nearest that passes the checks is taken.
 * {@code Outline} lets the shrinker take an element out whole.
 */
package gallop.spec;
