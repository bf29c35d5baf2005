package cairn.load;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Problem;
import cairn.api.Reply;
import cairn.api.Solver;
import cairn.input.WrappedFormat;
import cairn.problem.reference.JavaMistakes;
import cairn.support.io.DataFile;
import cairn.support.message.JuryException;
import cairn.support.message.UsageException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Guards the calls into one plugin: runs them on the {@link PluginThread}, and turns what they throw into jury errors
 * that name the plugin. It also wraps the parts that the plugin registers, so that each call of them is guarded.
 *
 * @param isSpec true for a problem folder, which its setter does not think of as a plugin
 * @param thread null for cairn's bundled plugins, whose code is safe to call from any thread
 */
record PluginGuard(String name, boolean isSpec, @Nullable PluginThread thread) {
    boolean isBundled() {
        return thread == null;
    }

    /** How messages refer to the plugin. */
    String title() {
        return isSpec ? name : "plugin " + name;
    }

    /** Calls the plugin's code. {@code part} names that code in errors, as in "the checker of sum". */
    <T> T call(String part, Supplier<T> code) {
        return thread == null ? code.get() : thread.call(this, part, code);
    }

    void run(String part, Runnable code) {
        call(part, () -> {
            code.run();
            return true;
        });
    }

    /** Reads one of the plugin's text files. An unreadable file is a jury error. */
    String readText(Path file) {
        try {
            return DataFile.of(file).text();
        } catch (UsageException unreadable) {
            throw fault(String.valueOf(unreadable.getMessage()));
        }
    }

    void require(boolean holds, String fault) {
        if (!holds) {
            throw fault(fault);
        }
    }

    JuryException fault(String what) {
        return new JuryException(title() + ": " + what);
    }

    /** The jury error for an exception in the plugin's code. {@code onFile} is as in " on 1.in", or empty. */
    JuryException threw(String part, Throwable thrown, String onFile) {
        StackTraceElement[] stack = thrown.getStackTrace();
        boolean misusesApi = (thrown instanceof IllegalArgumentException || thrown instanceof IllegalStateException)
                && stack.length > 0
                && stack[0].getClassName().startsWith("cairn.")
                && !PluginThread.isPluginFrame(stack[0]);
        String what = misusesApi ? thrown.getMessage() + ", in " + part : part + " threw " + thrown + onFile;
        return new JuryException(title() + ": " + what + PluginThread.sourceLine(stack), thrown);
    }

    <C> Format<C> wrap(Format<C> format, String problemId) {
        if (isBundled()) {
            return format;
        }
        String part = "the format of " + problemId;
        return new WrappedFormat<>(
                call(part, format::framing),
                call(part, format::closingLine),
                in -> call(part, () -> format.read(in)),
                (c, out) -> run(part, () -> format.write(c, out)));
    }

    <C> Checker<C> wrap(Checker<C> checker, String problemId) {
        if (isBundled()) {
            return checker;
        }
        String part = "the checker of " + problemId;
        return new CaseChecker<>(
                (c, reference, reply) -> run(part, () -> checker.check(c, reference, reply)),
                call(part, checker::acceptsOnlyTheReference));
    }

    <C> Feature<C> wrap(Feature<C> feature) {
        if (isBundled()) {
            return feature;
        }
        String part = "the feature " + feature.name();
        return Feature.<C>of(feature.name(), (c, limits) -> call(part, () -> feature.occursIn(c, limits)))
                .decidingWhen(c -> call(part, () -> feature.decides(c)))
                .onlyWhen(limits -> call(part, () -> feature.appliesTo(limits)));
    }

    /** A mistake is a wrong solution, so a crash in it is no jury error: it just gives no answer. */
    <C> JavaMistakes.Registered<C> wrap(Mistake<C> mistake) {
        String part = "the mistake " + mistake.name();
        Predicate<Limits> applies = limits -> call(part, () -> mistake.appliesTo(limits));
        return new JavaMistakes.Registered<>(mistake.name(), mistake.description(), applies, () -> {
            Optional<Solver<C>> started = callUnlessItCrashes(part, mistake::start);
            return (number, c) -> started.flatMap(solver -> callUnlessItCrashes(part, () -> solver.answer(number, c)));
        });
    }

    private <T> Optional<T> callUnlessItCrashes(String part, Supplier<T> code) {
        return call(part, () -> {
            try {
                return Optional.ofNullable(code.get());
            } catch (Throwable crash) {
                return Optional.empty();
            }
        });
    }

    <C> Problem<C> wrap(Problem<C> problem) {
        return isBundled() ? problem : new GuardedProblem<>(problem, this);
    }

    /** A {@link Checker} made of a lambda and a fixed value of {@link Checker#acceptsOnlyTheReference}. */
    record CaseChecker<C>(Checker<C> code, boolean acceptsOnlyTheReference) implements Checker<C> {
        @Override
        public void check(C c, String reference, Reply reply) {
            code.check(c, reference, reply);
        }
    }

    private record GuardedProblem<C>(Problem<C> problem, PluginGuard guard) implements Problem<C> {
        private <T> T call(String method, Supplier<T> code) {
            return guard.call(problem.getClass().getName() + "." + method, code);
        }

        @Override
        public String id() {
            return problem.id();
        }

        @Override
        public List<Limits> profiles() {
            return call("profiles", () -> List.copyOf(problem.profiles()));
        }

        /** On Windows, {@code %n} and {@code println} end a line with CRLF. An answer file has LF on every machine. */
        @Override
        public String answer(int caseNumber, C c) {
            return call("answer", () -> problem.answer(caseNumber, c))
                    .replace("\r\n", "\n")
                    .replace('\r', '\n');
        }

        @Override
        public Optional<String> oracle(int caseNumber, C c) {
            return call("oracle", () -> problem.oracle(caseNumber, c));
        }

        @Override
        public Optional<String> explain(C c) {
            return call("explain", () -> problem.explain(c));
        }

        @Override
        public Optional<String> outcome(C c) {
            return call("outcome", () -> problem.outcome(c));
        }

        @Override
        public List<C> smaller(C c, Limits limits) {
            return call("smaller", () -> List.copyOf(problem.smaller(c, limits)));
        }

        @Override
        public Optional<String> source() {
            return call("source", problem::source);
        }
    }
}
