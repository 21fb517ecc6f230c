/**
 * From a problem's statement to its samples, its settings and a spec; start at {@code Statement},
 * and then read {@code Draft}.
 *
 * <p>Text: {@code Markup} makes lines of HTML or Markdown, {@code CopiedText} mends what a browser
 * has copied, and the {@code Marker} puts each formula into ⟨angle brackets⟩.
 *
 * <p>Layout: {@code FormatBlock} and {@code ProseLayout} propose some. Each that the samples fit is
 * a {@code Candidate}.
 *
 * <p>Rules: {@code Rules} reads each {@code Sentence}, by its formulas and by the phrases that the
 * classes named {@code *Phrases} know. The {@code SampleCheck} takes back what was misread.
 */
package gallop.statement;
