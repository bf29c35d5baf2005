package cairn.cli.view;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.support.io.Json;
import cairn.support.io.NamedOutputStream;
import cairn.support.io.Platform;
import cairn.support.message.Escaper;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.output.WriterOutputStream;

/** The three standard streams. Text is UTF-8, except on a Windows console. Colour and progress go only to a real terminal. */
public final class Terminal {
    private final InputStream in;
    private final OutputStream out;
    private final OutputStream rawOut;
    private final PrintStream err;
    private final boolean colour;
    private final boolean live;
    private boolean progressShown;
    private boolean finished;

    public Terminal(InputStream in, OutputStream out, OutputStream err, boolean colour, boolean live) {
        this.in = in;
        this.out = new NamedOutputStream(out, "standard output");
        this.rawOut = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.colour = colour;
        this.live = live;
    }

    @SuppressWarnings("SystemConsoleNull") // Java 22 to 24, which always have a console, are told apart below.
    public static Terminal ofThisProcess() {
        // The launcher lists the descriptors that are terminals. Java 17 alone only knows whether 0 and 1 both are.
        String terminals = System.getProperty("cairn.terminals");
        if (terminals == null) {
            int java = Runtime.version().feature();
            boolean consoleMeansTerminal = java < 22 || java > 24;
            terminals = consoleMeansTerminal && System.console() != null ? "12" : "";
        }
        // Of Windows's consoles, only Windows Terminal obeys colour codes by default.
        boolean capable =
                !"dumb".equals(System.getenv("TERM")) && (!Platform.isWindows() || System.getenv("WT_SESSION") != null);
        boolean colour = capable
                && terminals.contains("1")
                && requireNonNullElse(System.getenv("NO_COLOR"), "").isEmpty();
        return new Terminal(
                new FileInputStream(FileDescriptor.in),
                stream(FileDescriptor.out, "stdout", terminals.contains("1")),
                stream(FileDescriptor.err, "stderr", terminals.contains("2")),
                colour,
                capable && terminals.contains("2"));
    }

    /** Opens a stream, which on a Windows console converts to its code page. Up to Java 18, only such a stream has the property. */
    private static OutputStream stream(FileDescriptor descriptor, String name, boolean terminal) {
        OutputStream stream = new FileOutputStream(descriptor);
        String page = System.getProperty(
                "sun." + name + ".encoding",
                terminal && Runtime.version().feature() > 18 ? System.getProperty(name + ".encoding") : null);
        if (!Platform.isWindows() || page == null || !Charset.isSupported(page)) {
            return stream;
        }
        Writer console = new OutputStreamWriter(stream, Charset.forName(page));
        return new FilterOutputStream(Uncheck.get(() -> WriterOutputStream.builder()
                .setWriter(console)
                .setCharset(UTF_8)
                .get())) {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                out.write(bytes, from, length);
                out.flush();
            }
        };
    }

    public InputStream in() {
        return in;
    }

    /** Standard output, for a result that is the last thing printed. */
    public synchronized OutputStream out() {
        finish();
        return out;
    }

    /** Standard output, without the wrapper that turns its failures into messages. */
    public synchronized OutputStream rawOut() {
        finish();
        return rawOut;
    }

    public void print(String line) {
        print(List.of(line));
    }

    public synchronized void print(List<String> lines) {
        clearProgress();
        StringBuilder text = new StringBuilder();
        for (String line : lines) {
            text.append(line).append('\n');
        }
        Uncheck.accept(out::write, text.toString().getBytes(UTF_8));
    }

    public void printJson(Object value) {
        print(Json.write(value).stripTrailing());
    }

    /** Prints to standard error, with control characters escaped. */
    public synchronized void printError(String text) {
        clearProgress();
        for (String line : text.split("\n", -1)) {
            err.print(Escaper.text(line.replace('\t', ' ')) + "\n");
        }
    }

    /** Colours text green if it is good and red if not, where colour is on. */
    public String colored(String text, boolean good) {
        return colour ? "\033[" + (good ? 32 : 31) + "m" + text + "\033[0m" : text;
    }

    /** The terminal's width, as the launcher or the shell gives it. Text for a file or a pipe is not fitted to one. */
    int columns() {
        String stated = requireNonNullElse(System.getenv("COLUMNS"), System.getProperty("cairn.columns", ""));
        return stated.matches("[1-9][0-9]{1,3}")
                ? Math.max(40, Integer.parseInt(stated))
                : colour ? 80 : Integer.MAX_VALUE;
    }

    /** Breaks lines at spaces, so that they fit the terminal's width. */
    List<String> wrapped(List<String> prose) {
        List<String> lines = new ArrayList<>();
        for (String line : prose) {
            String rest = line;
            while (Escaper.width(rest) > columns()) {
                int end = Math.min(rest.length(), columns());
                while (Escaper.width(rest.substring(0, end)) > columns()) {
                    end--;
                }
                int space = rest.lastIndexOf(' ', end);
                end = space > columns() / 4 ? space : end;
                lines.add(rest.substring(0, end));
                rest = "    " + rest.substring(end).stripLeading();
            }
            lines.add(rest);
        }
        return lines;
    }

    public boolean showsProgress() {
        return live;
    }

    /** After one second, starts to keep a status line up to date until {@link #finish}. */
    public void showProgress(Supplier<String> status) {
        Thread ticker = new Thread(() -> {
            long start = System.nanoTime();
            try {
                Thread.sleep(1000);
                while (draw(status.get() + " (" + (System.nanoTime() - start) / 1_000_000_000 + " s)")) {
                    Thread.sleep(200);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
        ticker.setDaemon(true);
        ticker.start();
    }

    private synchronized boolean draw(String status) {
        if (!finished) {
            err.print("\r" + status + "\033[K");
            progressShown = true;
        }
        return !finished;
    }

    public synchronized void finish() {
        finished = true;
        clearProgress();
    }

    private void clearProgress() {
        if (progressShown) {
            err.print("\r\033[K");
            progressShown = false;
        }
    }
}
