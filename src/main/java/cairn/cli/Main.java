package cairn.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import cairn.cli.call.Exit;
import cairn.cli.call.Flag;
import cairn.cli.call.Invocation;
import cairn.cli.command.Arguments;
import cairn.cli.command.Command;
import cairn.cli.command.Commands;
import cairn.cli.protocol.Protocol;
import cairn.cli.view.FindingsView;
import cairn.cli.view.Terminal;
import cairn.input.finding.InvalidInputException;
import cairn.support.io.Platform;
import cairn.support.io.Resources;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.io.File;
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
import org.apache.commons.io.function.Uncheck;

/** The command line. The only package that prints or exits is this one. */
public final class Main {
    private static final PluginPrints PRINTS = new PluginPrints();

    private Main() {}

    public static void main(String[] args) {
        // The terminal has streams of its own. What a plugin prints must not pass for a result, nor may it eat the
        // input.
        // Contest code closes System.out, which must not silence cairn.
        PrintStream prints = new PrintStream(PRINTS, true, UTF_8) {
            @Override
            public void close() {
                flush();
            }
        };
        System.setOut(prints);
        System.setErr(prints);
        System.setIn(InputStream.nullInputStream());
        System.exit(run(List.of(args), Terminal.ofThisProcess()));
    }

    static int run(List<String> args, Terminal terminal) {
        try {
            return dispatch(args, terminal);
        } catch (InvalidInputException refused) {
            terminal.tell(String.join(
                    "\n", FindingsView.lines(refused.file(), refused.report().causes(), refused.report())));
            return Exit.FAULT;
        } catch (IOException | RuntimeException | Error thrown) {
            return fail(explained(thrown), args, terminal);
        } finally {
            terminal.finish();
        }
    }

    private static int dispatch(List<String> args, Terminal terminal) throws IOException {
        if (args.isEmpty()) {
            terminal.tell(String.join("\n", Commands.overview()));
            return Exit.USAGE;
        }
        String name = args.get(0);
        if (name.equals("help") || name.equals("--help") || name.equals("-h")) {
            terminal.print(args.size() > 1 ? Commands.help(args.get(1)) : Commands.overview());
            return Exit.OK;
        }
        if (name.equals("--version")) {
            terminal.print("cairn " + Resources.version());
            return Exit.OK;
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
        Command command = Commands.named(name);
        CommandLine line = Arguments.parse(command, args.subList(1, args.size()));
        Consumer<JuryException> abort = fault -> Runtime.getRuntime().halt(fail(fault, args, terminal));
        try (Invocation call = new Invocation(name, Commands.usage(name), command.flags(), line, terminal, abort)) {
            if (call.has(Flag.HELP)) {
                terminal.print(Commands.help(name));
                return Exit.OK;
            }
            if (terminal.showsProgress()) {
                terminal.showProgress(call::progress);
            }
            return command.work().apply(call);
        }
    }

    private static RuntimeException explained(Throwable thrown) {
        if (thrown instanceof UsageException || thrown instanceof JuryException) {
            return (RuntimeException) thrown;
        }
        if (thrown instanceof UncheckedIOException unchecked) {
            return explained(requireNonNull(unchecked.getCause()));
        }
        if (thrown instanceof IOException e) {
            String file = e instanceof FileSystemException system ? system.getFile() : null;
            return UsageException.of("use", requireNonNullElse(file, "a file"), e);
        }
        if (thrown instanceof InvalidPathException e) {
            return new UsageException("cannot use the path " + e.getInput()
                    + (Platform.isWindows()
                            ? ": no file can have that name on Windows, or Java cannot get it in this code page"
                            : ": this locale cannot spell it; try LC_ALL=C.UTF-8"));
        }
        if (thrown instanceof OutOfMemoryError) {
            return new JuryException(
                    "out of memory; give Java more, as with CAIRN_JAVA_OPTS=-Xmx4g, or lower the limits", thrown);
        }
        return new JuryException("internal error: " + thrown + "; run again with --trace to see where", thrown);
    }

    private static int fail(RuntimeException failure, List<String> args, Terminal terminal) {
        Uncheck.run(PRINTS::end);
        boolean testlib = Protocol.TESTLIB.isChosenIn(args);
        String message = String.valueOf(failure.getMessage());
        // Whoever closed the pipe, such as head, has what they wanted.
        if (!message.matches("(?s).*standard output: (Broken pipe|The pipe (is being closed|has been ended))")) {
            terminal.tell((testlib ? "FAIL " : "cairn: ") + message);
        }
        if (args.contains(Flag.TRACE.toString())) {
            StringWriter trace = new StringWriter();
            failure.printStackTrace(new PrintWriter(trace));
            terminal.tell(trace.toString().stripTrailing());
        }
        return failure instanceof UsageException && !testlib ? Exit.USAGE : Exit.JURY;
    }
}
