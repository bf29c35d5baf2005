package cairn.load;

import cairn.api.Limits;
import cairn.api.Problem;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** A user's {@link Problem}, with each of its methods called as a part of that plugin. */
record GuardedProblem<C>(Problem<C> problem, PluginOrigin origin) implements Problem<C> {

    @Override
    public String id() {
        return problem.id();
    }

    @Override
    public List<Limits> profiles() {
        return call("profiles", () -> List.copyOf(problem.profiles()));
    }

    private <T> T call(String method, Supplier<T> code) {
        return origin.call(problem.getClass().getName() + "." + method, code);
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
