package cairn.draw;

import cairn.api.Dice;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.io.Scratch;
import cairn.text.BrokenRule;
import cairn.text.CaseInput;
import cairn.text.CaseWriter;
import cairn.text.Slots;
import cairn.text.Tape;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jspecify.annotations.Nullable;

/** Draws valid cases of any problem, by letting its format read from dice. It counts work, and never seconds. */
public final class Drawer {
    /** The most values and letters in a drawn file. */
    static final long MOST_VALUES = 6_000_000;

    /** Further cases are added to a file only up to this many values. */
    private static final long FULL_FILE = 1_000_000;

    /** Drawing a case again is given up after this many values, or as many as two attempts take. */
    private static final long PATIENCE = 60_000;

    private final Format<?> format;
    private final Limits limits;
    private final List<String> vocabulary;
    private final Anatomy anatomy;
    private final List<RuleHints> hints;

    /** {@code vocabulary} has words that mean something in this problem. */
    public Drawer(Format<?> format, Limits limits, List<String> vocabulary) {
        this.format = format;
        this.limits = limits;
        this.vocabulary = vocabulary;
        this.anatomy = new Anatomy(limits);
        this.hints = List.of();
        Dice dice = new Dice(0);
        for (int round = 0; round < 60; round++) {
            Attempts probe = new Attempts(Steering.varied(2 + round / 10, 3 + round / 4), dice, true);
            probe.input.noting(anatomy.promises);
            probe.attempt(round % 12, probe.source.steering.items, FULL_FILE);
        }
    }

    private Drawer(Drawer plain, Format<?> format, List<RuleHints> hints) {
        this.format = format;
        this.limits = plain.limits;
        this.vocabulary = plain.vocabulary;
        this.anatomy = plain.anatomy;
        this.hints = hints;
    }

    /** A drawer for the same format with further rules, which these hints help to meet. */
    public Drawer requiring(Format<?> stricter, List<RuleHints> help) {
        return new Drawer(this, stricter, help);
    }

    /** False if the steering asks for a shape that is known to break a rule. */
    public boolean canFollow(Steering steering) {
        return hints.stream().allMatch(rule -> rule.leaveRoomFor(steering));
    }

    private Steering withHints(Steering steering, Dice dice) {
        Steering helped = steering;
        for (RuleHints rule : hints) {
            helped = rule.over(helped, dice);
        }
        return helped;
    }

    public Anatomy anatomy() {
        return anatomy;
    }

    Limits limits() {
        return limits;
    }

    /** One case. Throws {@link BrokenRule} if a rule cannot be met. */
    public Tape oneCase(Steering steering, Dice dice) {
        return new Attempts(withHints(steering, dice), dice, false).next(MOST_VALUES);
    }

    /**
     * Draws a file's cases: as many as are wished for, or else as many as fit.
     *
     * @return the rule that kept a size below what was asked, if one did
     */
    public Optional<String> cases(Steering steering, Dice dice, Consumer<Tape> receiver) {
        Attempts attempts = new Attempts(withHints(steering, dice), dice, false);
        Range allowed = limits.of(Variable.T);
        Range wish = steering.wishes.get(Variable.T);
        long wanted = wish == null ? allowed.max() : dice.between(allowed.clamp(wish.min()), allowed.clamp(wish.max()));
        long needed = wish == null ? allowed.min() : wanted;
        Slots slots = attempts.input.slots();
        attempts.input.assumeCases(needed);
        long values = 0;
        long last = 0;
        for (long drawn = 0;
                drawn < needed || (drawn < wanted && values + last <= Math.min(FULL_FILE, steering.mostValues));
                drawn++) {
            if (drawn >= allowed.min() && !slots.haveRoom()) {
                break;
            }
            long sharing = Math.max(1, needed - drawn);
            slots.shareTotals(sharing);
            Tape tape;
            try {
                tape = attempts.next(Math.max(100, (needed > 1 ? FULL_FILE - values : steering.mostValues) / sharing));
            } catch (BrokenRule broken) {
                if (drawn < allowed.min()) {
                    throw broken;
                }
                break;
            }
            last = tape.weight() + 1;
            values += last;
            receiver.accept(tape);
        }
        return Optional.ofNullable(attempts.reducedBy);
    }

    /** The same, as a file. */
    public Optional<String> write(Steering steering, Dice dice, OutputStream out) throws IOException {
        try (Scratch scratch = new Scratch()) {
            DeferredFileOutputStream body = scratch.hold();
            AtomicLong cases = new AtomicLong();
            Optional<String> obstacle;
            try (OutputStream held = new BufferedOutputStream(body)) {
                obstacle = cases(steering, dice, tape -> {
                    cases.incrementAndGet();
                    CaseWriter.write(tape::writeTo, held);
                });
            }
            CaseWriter frame = new CaseWriter(out, format, cases.get());
            frame.flush();

            body.writeTo(out);
            frame.finish();
            return obstacle;
        }
    }

    /** The attempts at the cases of one file. */
    private final class Attempts {
        private final CaseInput input;
        private final DiceSource source;
        private String obstacle = "";
        private boolean tooLarge;
        private @Nullable String reducedBy;
        private long items;

        Attempts(Steering steering, Dice dice, boolean learning) {
            this.input = new CaseInput(
                    limits, self -> new DiceSource(self, limits, anatomy, vocabulary, steering, dice, learning));
            this.source = (DiceSource) input.source();
            this.items = steering.items;
        }

        Tape next(long budget) {
            int failures = 0;
            long start = source.work;
            for (int tries = 1; ; tries++) {
                Optional<Tape> tape = attempt(failures, items, budget);
                if (tape.isPresent()) {
                    return tape.get();
                }
                failures += tooLarge ? 0 : 1;
                if (tooLarge || (failures > 1 && source.work + 10L * tries - start > PATIENCE)) {
                    long largest = anatomy.sizes.stream()
                            .mapToLong(size -> limits.of(size).max())
                            .max()
                            .orElse(0);
                    items = Math.min(items, Math.max(largest, 1000)) / (tooLarge ? 2 : 8);
                    if (items == 0 || (!tooLarge && (!source.steering.yielding || anatomy.sizes.isEmpty()))) {
                        items = source.steering.items;
                        throw new BrokenRule(obstacle);
                    }
                    reducedBy = obstacle;
                    start = source.work + 10L * tries;
                }
            }
        }

        Optional<Tape> attempt(int failures, long mostItems, long budget) {
            Runnable undo = input.slots().snapshot();
            Tape tape = new Tape();
            source.startCase(failures, mostItems, budget);
            try {
                input.read(format, tape);
                if (format.framing() == Framing.ENDED_BY_ZERO && tape.startsLike(format.closingLine())) {
                    throw new BrokenRule("no case starts like the closing line");
                }
                return Optional.of(tape);
            } catch (BrokenRule | TooLarge failure) {
                obstacle = String.valueOf(failure.getMessage());
                tooLarge = failure instanceof TooLarge;
                undo.run();
                return Optional.empty();
            }
        }
    }
}
