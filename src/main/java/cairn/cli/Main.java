package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import cairn.cli.command.Command;
import cairn.cli.command.ExitCode;
import cairn.cli.command.Flag;
import cairn.cli.command.Invocation;
import cairn.cli.command.TestlibProtocol;
import cairn.cli.view.InputErrorView;
import cairn.cli.view.Terminal;
import cairn.input.report.InvalidInputException;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.function.Consumer;
import org.apache.commons.cli.CommandLine;

/** cairn's entry point: runs a command, and turns its failure into a message and an exit code. */
public final class Main {
    private static final PluginOutput PLUGIN_OUTPUT = new PluginOutput();

    private Main() {}

    public static void main(String[] args) {
        // Terminal has streams of its own, so a plugin can neither print into a result nor consume the input.
        System.setOut(PLUGIN_OUTPUT);
        System.setErr(PLUGIN_OUTPUT);
        System.setIn(InputStream.nullInputStream());
        System.exit(run(List.of(args), Terminal.ofThisProcess()));
    }

    static int run(List<String> args, Terminal terminal) {
        try {
            return dispatch(args, terminal);
        } catch (InvalidInputException invalid) {
            InputErrorView.lines(invalid.file(), invalid.report().seriousErrors(), invalid.report())
                    .forEach(terminal::printError);
            return ExitCode.FAULT;
        } catch (IOException | RuntimeException | Error thrown) {
            return fail(explain(thrown), args, terminal);
        } finally {
            terminal.finish();
        }
    }

    private static int dispatch(List<String> args, Terminal terminal) throws IOException {
        if (args.isEmpty()) {
            terminal.printError(Command.overview());
            return ExitCode.USAGE;
        }
        String name = args.get(0);
        if (List.of("help", "--help", "-h").contains(name)) {
            terminal.print(args.size() > 1 ? Command.help(args.get(1)) : Command.overview());
            return ExitCode.OK;
        }
        if (name.equals("--version")) {
            terminal.print("cairn " + Resources.version());
            return ExitCode.OK;
        }
        if (name.startsWith("-")) {
            throw new UsageException(
                    "the command comes first, and options such as " + name + " after it; see cairn --help");
        }
        String here = System.getProperty("user.dir");
        if (!new File(here).isDirectory()) {
            // Java would resolve every relative path against a misspelled folder.
            throw new InvalidPathException(here, "");
        }
        Command command = Command.named(name);
        CommandLine line = command.parse(args.subList(1, args.size()));
        Consumer<JuryException> abort = error -> Runtime.getRuntime().halt(fail(error, args, terminal));
        try (Invocation call = new Invocation(name, line, terminal, abort)) {
            if (call.has(Flag.HELP)) {
                terminal.print(Command.help(name));
                return ExitCode.OK;
            }
            if (terminal.showsProgress()) {
                terminal.showProgress(() -> "cairn " + name + ": " + call.files.progress());
            }
            return command.work().apply(call);
        }
    }

    /** Converts any failure to a {@link UsageException} or a {@link JuryException} with a message for the user. */
    private static RuntimeException explain(Throwable thrown) {
        if (thrown instanceof UsageException || thrown instanceof JuryException) {
            return (RuntimeException) thrown;
        }
        Throwable unwrapped = thrown instanceof UncheckedIOException ? thrown.getCause() : thrown;
        if (unwrapped instanceof IOException e) {
            String file = e instanceof FileSystemException system ? system.getFile() : null;
            return UsageException.of("use", requireNonNullElse(file, "a file"), e);
        }
        if (thrown instanceof InvalidPathException e) {
            String reason = Platform.isWindows()
                    ? "no file can have that name on Windows, or Java cannot get it in this code page"
                    : "this locale cannot spell it; try LC_ALL=C.UTF-8";
            return new UsageException("cannot use the path " + e.getInput() + ": " + reason);
        }
        if (thrown instanceof OutOfMemoryError) {
            return new JuryException(
                    "out of memory; give Java more, as with CAIRN_JAVA_OPTS=-Xmx4g, or lower the limits", thrown);
        }
        return new JuryException("internal error: " + thrown + "; run again with --trace to see where", thrown);
    }

    private static int fail(RuntimeException failure, List<String> args, Terminal terminal) {
        PLUGIN_OUTPUT.end("");
        boolean testlib = TestlibProtocol.isAskedFor(args);
        if (!isBrokenPipe(failure)) {
            terminal.printError((testlib ? "FAIL " : "cairn: ") + failure.getMessage());
        }
        if (args.contains(Flag.TRACE.toString())) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            terminal.printError(trace.toString().stripTrailing());
        }
        return failure instanceof UsageException && !testlib ? ExitCode.USAGE : ExitCode.JURY;
    }

    /** True if a reader such as {@code head} has closed standard output, which only the system's message can tell. */
    private static boolean isBrokenPipe(RuntimeException failure) {
        String cause = String.valueOf(failure.getCause());
        return failure instanceof UsageException usage
                && usage.isAbout("standard output")
                && cause.matches(".*(Broken pipe|The pipe (is being closed|has been ended))");
    }

    /** Stands in for {@code System.out} and {@code System.err}, and passes the first 256 KiB that a setter's Java prints to standard error. */
    private static final class PluginOutput extends PrintStream {
        private int remaining = 256 << 10;
        private boolean midLine;

        PluginOutput() {
            super(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        }

        @Override
        public void write(int b) {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public synchronized void write(byte[] bytes, int from, int length) {
            int shown = Math.min(remaining, length);
            if (shown > 0) {
                super.write(bytes, from, shown);
                midLine = bytes[from + shown - 1] != '\n';
                remaining -= shown;
                if (remaining == 0) {
                    end("cairn: the problem's Java has printed 256 KiB, and the rest is left out\n");
                }
            }
        }

        /** Contest code closes {@code System.out}, which must not close cairn's standard error. */
        @Override
        public void close() {}

        /** Ends the current line, prints a last text, and drops all later output, so that cairn's own message comes last. */
        synchronized void end(String last) {
            byte[] bytes = (midLine ? "\n" + last : last).getBytes(UTF_8);
            super.write(bytes, 0, bytes.length);
            remaining = 0;
            midLine = false;
        }
    }
}
