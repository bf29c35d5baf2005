package cairn.plugin;

import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Solver;
import java.util.Optional;
import java.util.function.Supplier;

/** A registered {@link Mistake}. It is wrong on purpose, so whatever it throws is a crash and no fault of its plugin. */
public final class KnownMistake<C> {
    /** The mistake partway through a file. */
    @FunctionalInterface
    public interface Attempt<C> {
        /** What it prints for the next case, or nothing if it crashes. */
        Optional<String> answer(int caseNumber, C c);
    }

    private final Mistake<C> mistake;
    private final PluginOrigin origin;
    private final String part;

    KnownMistake(Mistake<C> mistake, PluginOrigin origin) {
        this.mistake = mistake;
        this.origin = origin;
        this.part = "the mistake " + mistake.name();
    }

    public String name() {
        return mistake.name();
    }

    public String description() {
        return mistake.description();
    }

    boolean appliesTo(Limits limits) {
        return origin.call(part, () -> mistake.appliesTo(limits));
    }

    public Attempt<C> start() {
        Optional<Solver<C>> solver = unlessItCrashes(mistake::start);
        return (caseNumber, c) -> solver.flatMap(started -> unlessItCrashes(() -> started.answer(caseNumber, c)));
    }

    private <T> Optional<T> unlessItCrashes(Supplier<T> code) {
        return origin.call(part, () -> {
            try {
                return Optional.ofNullable(code.get());
            } catch (Throwable crash) {
                return Optional.empty();
            }
        });
    }
}
