package cairn.problem.reference;

import cairn.api.Limits;
import cairn.api.Mistake;
import cairn.api.Solver;
import cairn.problem.Origin;
import java.util.Optional;
import java.util.function.Supplier;

/** A registered {@link Mistake}. It is wrong on purpose, so whatever it throws is a crash and no fault of its plugin. */
public record GuardedMistake<C>(Mistake<C> mistake, Origin origin) {
    /** The mistake partway through a file. */
    @FunctionalInterface
    interface Attempt<C> {
        /** What it prints for the next case, or nothing if it crashes. */
        Optional<String> answer(int caseNumber, C c);
    }

    public String name() {
        return mistake.name();
    }

    boolean appliesTo(Limits limits) {
        return origin.call("the mistake " + name(), () -> mistake.appliesTo(limits));
    }

    Attempt<C> start() {
        Optional<Solver<C>> solver = unlessItCrashes(mistake::start);
        return (caseNumber, c) -> solver.flatMap(started -> unlessItCrashes(() -> started.answer(caseNumber, c)));
    }

    private <T> Optional<T> unlessItCrashes(Supplier<T> code) {
        return origin.call("the mistake " + name(), () -> {
            try {
                return Optional.ofNullable(code.get());
            } catch (Throwable crash) {
                return Optional.empty();
            }
        });
    }
}
