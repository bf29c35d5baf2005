package cairn.generate;

import cairn.api.Dice;
import cairn.api.Format;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseValues;
import cairn.input.CaseWriter;
import cairn.input.Slots;
import cairn.support.io.TempDir;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jspecify.annotations.Nullable;

/** Draws valid cases of any problem, by letting its format read from dice. It counts work, and never seconds. */
public final class CaseGenerator {
    /** Raised whenever the same folder and seed are drawn differently, so that a rebuild does not blame the setter for that. */
    public static final int EDITION = 2;

    /** The most values and letters in a drawn file. */
    static final long MOST_VALUES = 6_000_000;
    /** Further cases are added to a file only up to this many values. */
    static final long FULL_FILE = 1_000_000;

    /** So many values and letters may always be thrown away for the sake of a rule. */
    private static final long MOST_WASTED = 1_500_000;

    private final Format<?> format;
    private final Limits limits;
    private final List<String> vocabulary;
    private final FormatProfile anatomy;
    private RuleHints hints = RuleHints.NONE;
    private @Nullable CustomGenerator own;
    private boolean mayEdit = true;

    /** {@code vocabulary} has words that mean something in this problem. */
    public CaseGenerator(Format<?> format, Limits limits, List<String> vocabulary) {
        this(format, limits, vocabulary, new FormatProfile(limits));
        Dice dice = new Dice(0);
        for (int round = 0; round < 60; round++) {
            GeneratorOptions steering = GeneratorOptions.varied(2 + round / 10, 3 + round / 4);
            CaseAttempts probe = new CaseAttempts(this, steering, dice, true);
            probe.input().noting(anatomy.promises);
            probe.input().assumeCases(limits.of(Variable.T).min());
            probe.attempt(Attempt.plain(round % 12, steering.items, FULL_FILE));
        }
    }

    private CaseGenerator(Format<?> format, Limits limits, List<String> vocabulary, FormatProfile anatomy) {
        this.format = format;
        this.limits = limits;
        this.vocabulary = vocabulary;
        this.anatomy = anatomy;
    }

    /** A drawer that has looked for ways to meet the rules of a format: this one's, or one with a subtask's rules added. */
    public CaseGenerator meeting(Format<?> stricter, Optional<CustomGenerator> draw) {
        CaseGenerator drawer = new CaseGenerator(stricter, limits, vocabulary, anatomy);
        boolean isStricter = !stricter.equals(format);
        draw.ifPresent(setters -> drawer.adopt(setters, checksItsPromises(setters)));
        if (drawer.mayEdit && (isStricter || anatomy.promises.hasRules)) {
            drawer.hints = RuleHints.find(drawer, isStricter);
        }
        return drawer;
    }

    /** If a subtask leaves the setter's way no case, and the format can tell a valid one, chance takes over. */
    private void adopt(CustomGenerator draw, boolean checked) {
        own = draw;
        mayEdit = checked;
        try {
            oneCase(GeneratorOptions.varied(40, Long.MAX_VALUE), new Dice(0));
        } catch (BrokenRuleException none) {
            own = checked ? null : draw;
        }
    }

    /**
     * A setter brings a {@code draw} for a promise. If the format takes most cases of plain chance, or states a promise that
     * nothing breaks, it does not check that promise, and only the setter's own cases are known to keep it.
     */
    private boolean checksItsPromises(CustomGenerator draw) {
        Dice dice = new Dice(0);
        for (int size = 2; size <= 8; size *= 2) {
            try {
                CaseValues tape = new CustomCases(this, draw, GeneratorOptions.varied(size, Long.MAX_VALUE), dice)
                        .next(FULL_FILE);
                anatomy.heard(tape);
                new CaseReplayer<>(format, limits).note(tape, anatomy.promises);
            } catch (BrokenRuleException notAtThisSize) {
                // The other sizes tell.
            }
        }
        GeneratorOptions plain = TestPlan.yielding();
        CaseAttempts chance = new CaseAttempts(this, plain, dice, false);
        chance.input().noting(anatomy.promises);
        chance.input().assumeCases(limits.of(Variable.T).min());
        long refused = IntStream.range(0, 20)
                .filter(size -> chance.attempt(
                                new Attempt(0, 0, 4 + size / 2, Attempt.Squeeze.BY_RULE, Map.of(), FULL_FILE, false))
                        .isEmpty())
                .count();
        return refused > 10 && anatomy.promises.broken.containsAll(anatomy.promises.rules);
    }

    /** Whether a case stays valid under any edit that the format accepts. */
    public boolean mayEdit() {
        return mayEdit;
    }

    /** The setter's way to a case, if cases come from there. */
    public Optional<CustomGenerator> own() {
        return Optional.ofNullable(own);
    }

    /** False if the steering asks for a shape that is known to break a rule. */
    public boolean canFollow(GeneratorOptions steering) {
        return steering.turn >= 0 || hints.leaveRoomFor(steering);
    }

    public FormatProfile anatomy() {
        return anatomy;
    }

    Format<?> format() {
        return format;
    }

    Limits limits() {
        return limits;
    }

    List<String> vocabulary() {
        return vocabulary;
    }

    /** Only a test that the setter steers, and one for a bound that the format can vouch for, are not left to the setter's way. */
    private CaseSupply supply(GeneratorOptions steering, Dice dice) {
        if (own != null && steering.yielding && !(steering.firm != null && mayEdit)) {
            return new CustomCases(this, own, steering, dice);
        }
        GeneratorOptions helped = hints.over(steering, dice);
        CaseSupply supply = new CaseAttempts(this, helped, dice, false);
        if (!helped.hinted.isEmpty()) {
            supply.concessions().noteCause(new BrokenRuleException(hints.rule));
        }
        return supply;
    }

    /** Whether chance meets the rules so seldom that further cases are not worth their time. */
    public static boolean isInVain(long wasted, long kept) {
        return wasted > MOST_WASTED + 4 * kept;
    }

    /** One case. Throws {@link BrokenRuleException} if a rule cannot be met. */
    public CaseValues oneCase(GeneratorOptions steering, Dice dice) {
        return oneCase(steering, dice, wasted -> {});
    }

    /** The same, and {@code waste} hears how many values and letters were drawn in vain. */
    public CaseValues oneCase(GeneratorOptions steering, Dice dice, LongConsumer waste) {
        CaseSupply supply = supply(steering, dice);
        supply.input().assumeCases(limits.of(Variable.T).min());
        long kept = 0;
        try {
            CaseValues tape = supply.next(MOST_VALUES);
            kept = tape.weight();
            return tape;
        } finally {
            waste.accept(Math.max(0, supply.work() - kept));
        }
    }

    /** Draws a file's cases: as many as are wished for, or else as many as fit. */
    public RelaxedOptions cases(GeneratorOptions steering, Dice dice, Consumer<CaseValues> receiver) {
        CaseSupply supply = supply(steering, dice);
        Range allowed = limits.of(Variable.T);
        Range wish = steering.wishes.get(Variable.T);
        long wanted = wish == null ? allowed.max() : dice.between(allowed.clamp(wish.min()), allowed.clamp(wish.max()));
        long needed = wish == null ? allowed.min() : wanted;
        Slots slots = supply.input().slots();
        supply.input().assumeCases(needed);
        long values = 0;
        long last = 0;
        for (long drawn = 0;
                drawn < needed || (drawn < wanted && values + last <= Math.min(FULL_FILE, steering.mostValues));
                drawn++) {
            if ((drawn >= allowed.min() && !slots.haveRoom())
                    || (drawn >= needed && isInVain(supply.work() - values, values))) {
                break;
            }
            long sharing = Math.max(1, needed - drawn);
            slots.shareTotals(sharing);
            CaseValues tape;
            try {
                tape = supply.next(Math.max(100, (needed > 1 ? FULL_FILE - values : steering.mostValues) / sharing));
            } catch (BrokenRuleException broken) {
                if (drawn < allowed.min()) {
                    throw broken;
                }
                break;
            }
            last = tape.weight() + 1;
            values += last;
            receiver.accept(tape);
        }
        supply.concessions().noteWaste(supply.work() - values);
        return supply.concessions();
    }

    /** The same, as a file. */
    public RelaxedOptions write(GeneratorOptions steering, Dice dice, OutputStream out) throws IOException {
        try (TempDir temp = new TempDir()) {
            DeferredFileOutputStream body = temp.hold();
            AtomicLong cases = new AtomicLong();
            RelaxedOptions concessions;
            try (OutputStream held = new BufferedOutputStream(body)) {
                concessions = cases(steering, dice, tape -> {
                    cases.incrementAndGet();
                    CaseWriter.write(tape::writeTo, held);
                });
            }
            CaseWriter frame = new CaseWriter(out, format, cases.get());
            frame.flush();
            body.writeTo(out);
            frame.finish();
            return concessions;
        }
    }
}
