package gallop;

import static gallop.testing.Processes.awaitInLog;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.StackFrame;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.Connector;
import com.sun.jdi.event.BreakpointEvent;
import com.sun.jdi.event.ClassPrepareEvent;
import com.sun.jdi.event.Event;
import com.sun.jdi.event.VMStartEvent;
import com.sun.jdi.request.ClassPrepareRequest;
import com.sun.jdi.request.EventRequestManager;
import gallop.testing.Folder;
import gallop.testing.Kit;
import gallop.testing.Processes;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Does with {@code run --attach} what an IDE does, through the JDK's own debugger interface. */
class DebuggerIT {
  private static final int LINE_OF_PRINT = 6;

  @TempDir Path temp;

  @Test
  void aDebuggerStopsAtALineAndReadsAVariable() throws Exception {
    Folder sum =
        Folder.sum(temp).solution("long sum = in.nextLong() + in.nextLong();\nout.println(sum);");
    Kit kit = Kit.built(temp);
    Path log = temp.resolve("log");
    int port = freePort();
    Process harness =
        Kit.start(kit.command("run", sum, "--case", "sample-1", "--attach", "--port", port), log);
    try {
      awaitInLog(log, "127.0.0.1:" + port);
      VirtualMachine jvm = attach(port);
      StackFrame frame = runToLine(jvm, LINE_OF_PRINT);
      assertEquals("3", frame.getValue(frame.visibleVariableByName("sum")).toString());
      jvm.resume();
      assertEquals(0, harness.waitFor());
      awaitInLog(log, "\n3\n");
    } finally {
      harness.destroy();
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return free.getLocalPort();
    }
  }

  private static VirtualMachine attach(int port) throws Exception {
    AttachingConnector socket =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(connector -> connector.name().equals("com.sun.jdi.SocketAttach"))
            .findFirst()
            .orElseThrow();
    Map<String, Connector.Argument> address = socket.defaultArguments();
    address.get("hostname").setValue("127.0.0.1");
    address.get("port").setValue(Integer.toString(port));
    AtomicReference<VirtualMachine> jvm = new AtomicReference<>();
    Processes.await(
        "the JVM answers a debugger",
        () -> {
          try {
            jvm.set(socket.attach(address));
            return true;
          } catch (ConnectException e) {
            return false;
          }
        });
    return jvm.get();
  }

  private static StackFrame runToLine(VirtualMachine jvm, int line) throws Exception {
    // The JVM suspends itself after the handshake, and a resume that comes before that is lost.
    next(jvm, VMStartEvent.class);
    EventRequestManager requests = jvm.eventRequestManager();
    ClassPrepareRequest loading = requests.createClassPrepareRequest();
    loading.addClassFilter("Main");
    loading.enable();
    jvm.resume();
    ClassPrepareEvent loaded = next(jvm, ClassPrepareEvent.class);
    requests.createBreakpointRequest(loaded.referenceType().locationsOfLine(line).get(0)).enable();
    jvm.resume();
    return next(jvm, BreakpointEvent.class).thread().frame(0);
  }

  private static <T extends Event> T next(VirtualMachine jvm, Class<T> kind)
      throws InterruptedException {
    return kind.cast(jvm.eventQueue().remove().eventIterator().nextEvent());
  }
}
