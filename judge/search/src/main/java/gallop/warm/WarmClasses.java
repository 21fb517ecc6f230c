package gallop.warm;

import gallop.compile.Classes;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * A rewritten program.
 *
 * @param realFiles whether it does more with files than {@link StandInFiles} can
 * @param usesDescriptors whether it then also opens its streams through FileDescriptor
 * @param seeded for a generator: whether a fresh JVM would print the same for the same seed
 */
public record WarmClasses(
    Classes classes, boolean realFiles, boolean usesDescriptors, boolean seeded) {
  public void writeTo(DataOutputStream out) throws IOException {
    classes.writeTo(out);
    out.writeBoolean(realFiles);
    out.writeBoolean(usesDescriptors);
    out.writeBoolean(seeded);
  }

  public static WarmClasses readFrom(DataInputStream in) throws IOException {
    return new WarmClasses(
        Classes.readFrom(in), in.readBoolean(), in.readBoolean(), in.readBoolean());
  }
}
