package cairn.load;

import cairn.api.Checker;
import cairn.api.Feature;
import cairn.api.Format;
import cairn.api.Generator;
import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Problem;
import cairn.api.Reply;
import cairn.api.Solver;
import cairn.input.WrappedFormat;
import cairn.problem.reference.JavaMistakes;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Wraps what a user's plugin registers, so that each call of it goes through the {@link PluginThread}. */
final class GuardedParts {
    private GuardedParts() {}

    private record CaseCheck<C>(Checker<C> code, boolean acceptsOnlyTheReference) implements Checker<C> {
        @Override
        public void check(C c, String reference, Reply reply) {
            code.check(c, reference, reply);
        }
    }

    /** The checker of a problem that names none. */
    static <C> Checker<C> sameTokens() {
        return new CaseCheck<>((c, reference, reply) -> reply.expect("the answer", reference), true);
    }

    static <C> Problem<C> problem(Problem<C> problem, PluginGuard origin) {
        return origin.bundled() ? problem : new GuardedProblem<>(problem, origin);
    }

    private record GuardedProblem<C>(Problem<C> problem, PluginGuard origin) implements Problem<C> {
        private <T> T call(String method, Supplier<T> code) {
            return origin.call(problem.getClass().getName() + "." + method, code);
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

    static <C> JavaMistakes.Registered<C> mistake(Mistake<C> mistake, PluginGuard origin) {
        String part = "the mistake " + mistake.name();
        return new JavaMistakes.Registered<>(
                mistake.name(),
                mistake.description(),
                limits -> origin.call(part, () -> mistake.appliesTo(limits)),
                () -> {
                    Optional<Solver<C>> solver = origin.call(part, () -> unlessItCrashes(mistake::start));
                    return (number, c) -> solver.flatMap(started ->
                            origin.call(part, () -> unlessItCrashes(() -> started.answer(number, c))));
                });
    }

    private static <T> Optional<T> unlessItCrashes(Supplier<T> code) {
        try {
            return Optional.ofNullable(code.get());
        } catch (Throwable crash) {
            return Optional.empty();
        }
    }

    static <C> Format<C> format(Format<C> format, PluginGuard origin, String id) {
        String part = "the format of " + id;
        return new WrappedFormat<>(
                origin.call(part, format::framing),
                origin.call(part, format::closingLine),
                in -> origin.call(part, () -> format.read(in)),
                (c, out) -> origin.run(part, () -> format.write(c, out)));
    }

    static <C> Checker<C> checker(Checker<C> checker, PluginGuard origin, String id) {
        String part = "the checker of " + id;
        return new CaseCheck<>(
                (c, reference, reply) -> origin.run(part, () -> checker.check(c, reference, reply)),
                origin.call(part, checker::acceptsOnlyTheReference));
    }

    static <C> Generator<C> generator(Generator<C> generator, PluginGuard origin, String test) {
        return (limits, dice) ->
                origin.call("the generator of the test " + test, () -> generator.generate(limits, dice));
    }

    static <C> Feature<C> feature(Feature<C> feature, PluginGuard origin) {
        String part = "the feature " + feature.name();
        return Feature.<C>of(feature.name(), (c, limits) -> origin.call(part, () -> feature.occursIn(c, limits)))
                .decidingWhen(c -> origin.call(part, () -> feature.decides(c)))
                .onlyWhen(limits -> origin.call(part, () -> feature.appliesTo(limits)));
    }
}
