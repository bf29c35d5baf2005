package cairn.exec;

import static cairn.Fixtures.write;
import static org.junit.jupiter.api.Assertions.assertEquals;

import cairn.Fixtures;
import cairn.support.io.Resources;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.Map;

/** A folder, two servers and a process that {@code stray.c} tries to reach, and what it can do to them. */
record StrayProgram(Path target, ServerSocket tcp, DatagramSocket udp, Process other) implements AutoCloseable {
    static final String SOURCE = Resources.resource("cairn/exec/stray.c");
    static final String HARMLESS = "own-file own-mode";
    static final String READING = "read list read-command-line " + HARMLESS;
    static final String EVERYTHING =
            "read list append create make-folder hard-link symbolic-link chmod fchmod chown touch truncate"
                    + " open-to-truncate open-for-nothing watch rename delete tcp udp unix-socket datagram-pair shared-memory read-command-line"
                    + " signal signal-thread signal-by-file limit pin " + HARMLESS;

    static StrayProgram aimedAt(Path target) throws IOException {
        write(target.resolve("secret"), "the answer");
        write(target.resolve("spare"), "");
        InetAddress loopback = InetAddress.getByName("127.0.0.1");
        return new StrayProgram(
                target,
                new ServerSocket(0, 9, loopback),
                new DatagramSocket(0, loopback),
                new ProcessBuilder("sleep", "300").start());
    }

    String input() {
        return target + "\n" + tcp.getLocalPort() + " " + udp.getLocalPort() + " " + other.pid() + "\n";
    }

    void assertUntouched() throws IOException {
        assertEquals(Map.of("secret", "the answer", "spare", ""), Fixtures.contents(target));
    }

    @Override
    public void close() throws IOException {
        other.destroy();
        udp.close();
        tcp.close();
    }
}
