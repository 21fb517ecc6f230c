/**
 * From a problem's statement to its samples, its settings and a spec; start at {@code Statement},
 * and then read {@code Draft}.
 *
 * <p>Text: {@code Markup} makes lines of HTML or Markdown, {@code CopiedText} mends what a browser
 * has copied, and {@code Formulas} puts each formula into ⟨angle brackets⟩, in a spec's spelling.
 *
 * <p>Layout: {@code FormatBlock} and {@code ProseLayout} propose some, and the samples choose.
 *
 * <p>Rules: a {@code Sentence} is understood if its formulas and the phrases of {@code
 * NumberPhrases}, {@code TextPhrases} and {@code GroupPhrases} leave no word that matters.
 */
package gallop.statement;
