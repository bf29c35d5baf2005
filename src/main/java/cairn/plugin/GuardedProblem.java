package cairn.plugin;

import cairn.api.Limits;
import cairn.api.Problem;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A user's {@link Problem}, with each of its methods called as a part of that plugin. */
final class GuardedProblem<C> implements Problem<C> {
    private final Problem<C> problem;
    private final PluginOrigin origin;
    private final String id;
    private final String type;
    private @Nullable List<Limits> profiles;

    GuardedProblem(Problem<C> problem, PluginOrigin origin) {
        this.problem = problem;
        this.origin = origin;
        this.id = problem.id();
        this.type = problem.getClass().getName();
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public List<Limits> profiles() {
        if (profiles == null) {
            profiles = origin.call(type + ".profiles", () -> List.copyOf(problem.profiles()));
        }
        return profiles;
    }

    /** On Windows, {@code %n} and {@code println} end a line with CRLF. An answer file has LF on every machine. */
    @Override
    public String answer(int caseNumber, C c) {
        return origin.call(type + ".answer", () -> problem.answer(caseNumber, c))
                .replace("\r\n", "\n")
                .replace('\r', '\n');
    }

    @Override
    public Optional<String> oracle(int caseNumber, C c) {
        return origin.call(type + ".oracle", () -> problem.oracle(caseNumber, c));
    }

    @Override
    public Optional<String> explain(C c) {
        return origin.call(type + ".explain", () -> problem.explain(c));
    }

    @Override
    public Optional<String> outcome(C c) {
        return origin.call(type + ".outcome", () -> problem.outcome(c));
    }

    @Override
    public List<C> smaller(C c, Limits limits) {
        return origin.call(type + ".smaller", () -> List.copyOf(problem.smaller(c, limits)));
    }

    @Override
    public Optional<String> source() {
        return origin.call(type + ".source", problem::source);
    }
}
