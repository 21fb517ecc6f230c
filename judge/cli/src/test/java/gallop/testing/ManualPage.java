package gallop.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A Markdown file of the checkout, by its path from the top. */
public record ManualPage(String name) {
  private static final Pattern BLOCK = Pattern.compile("(?ms)^```([^\n]*)\n(.*?)^```$");

  /** A command, and what the page shows below it. */
  public record Command(String line, String shown) {}

  /** A fenced block. Its kind is what follows the opening fence. */
  public record Block(String kind, String text) {
    public List<Command> commands() {
      return switch (kind) {
        case "sh" -> text.lines().map(line -> new Command(line, "...")).toList();
        case "console" ->
            Stream.of(text.split("(?m)^\\$ "))
                .skip(1)
                .map(part -> part.split("\n", 2))
                .map(parts -> new Command(parts[0], parts[1]))
                .toList();
        default -> List.of();
      };
    }
  }

  public Path file() {
    return Folder.CHECKOUT.resolve(name);
  }

  public String text() throws IOException {
    return Files.readString(file());
  }

  public List<Block> blocks() throws IOException {
    return BLOCK
        .matcher(text())
        .results()
        .map(block -> new Block(block.group(1), block.group(2)))
        .toList();
  }

  /** The text without its blocks. */
  public String prose() throws IOException {
    return BLOCK.matcher(text()).replaceAll("");
  }
}
