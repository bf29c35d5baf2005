package cairn.generate;

import cairn.api.Dice;
import cairn.api.Format;
import cairn.api.Framing;
import cairn.api.Variable;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
import cairn.input.CaseValues;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Draws a case again and again until it meets its rules: first as it is, then with other sizes, then smaller. */
final class CaseAttempts implements CaseSupply {
    /** The attempts at one size are given up after this many values, or as many as two of them take. */
    private static final long PATIENCE = 60_000;
    /** At the size that was asked for, a few more are worth this many values. */
    private static final long PATIENCE_AT_FULL_SIZE = 1_500_000;
    /** After so many rules broken on the first few values, the sizes are suspected. */
    private static final int EARLY_TRIES = 30;

    private static final int BISECTIONS = 3;

    private final Format<?> format;
    private final CaseInput input;
    private final RandomValueSource source;

    private Attempt.Squeeze squeezed = Attempt.Squeeze.NONE;
    private long items;
    private Map<Variable, Long> pinned = Map.of();
    private final Map<Variable, Long> aims = new LinkedHashMap<>();
    private boolean isFirst = true;

    private BrokenRuleException obstacle = new BrokenRuleException("");
    private boolean failedEarly;
    /** How many times too long the last attempt was, or 0 if it broke a rule. */
    private double excess;

    CaseAttempts(CaseGenerator drawer, GeneratorOptions steering, Dice dice, boolean learning) {
        this.format = drawer.format();
        this.input =
                new CaseInput(drawer.limits(), self -> new RandomValueSource(self, drawer, steering, dice, learning));
        this.source = (RandomValueSource) input.source();
        this.items = steering.items;
    }

    @Override
    public CaseInput input() {
        return input;
    }

    @Override
    public RelaxedOptions concessions() {
        return source.concessions;
    }

    @Override
    public long work() {
        return source.work;
    }

    /** The rule that the last attempt broke, if it broke one. */
    BrokenRuleException obstacle() {
        return obstacle;
    }

    /** A case that has met its rules, and all that there is to know of it. */
    private record Found(CaseValues tape, BitSet strays, Map<Variable, Long> sizes, boolean capped, Runnable totals) {}

    @Override
    public CaseValues next(long budget) {
        pinned = Map.of();
        aims.clear();
        Optional<Found> found = tries(budget, EARLY_TRIES, PATIENCE_AT_FULL_SIZE);
        String sizeCause = "";
        if (found.isEmpty() && failedEarly) {
            sizeCause = RelaxedOptions.rule(obstacle);
            pinned = source.steering.varied ? pinned : new SizeSearch(this, source, aims).nearest(budget);
            found = tries(budget, Integer.MAX_VALUE, PATIENCE_AT_FULL_SIZE);
        }
        boolean byValues = found.isEmpty() && excess == 0;
        if (found.isEmpty()) {
            sizeCause = RelaxedOptions.rule(obstacle);
            found = Optional.of(smaller(budget));
        }
        Found drawn = found.get();
        drawn.totals.run();
        if (!source.steering.varied) {
            note(drawn, drawn.capped && sizeCause.isEmpty() ? TooLarge.CAP : sizeCause, byValues, budget);
        }
        return drawn.tape;
    }

    private void note(Found drawn, String sizeCause, boolean byValues, long budget) {
        // A case that shares its file with many is meant to be small.
        if (isFirst && (budget > CaseGenerator.FULL_FILE || !sizeCause.equals(TooLarge.CAP))) {
            source.concessions.noteSizes(new LinkedHashMap<>(aims), drawn.sizes, sizeCause, byValues);
        }
        isFirst = false;

        if (source.anatomy.promises.hasRules || !drawn.strays.isEmpty() || !source.steering.hinted.isEmpty()) {
            source.concessions.noteValues(drawn.tape, drawn.strays, source.steering.hinted);
        }
    }

    /** Lowers all sizes until a case is found, and then looks between that and the last that failed. */
    private Found smaller(long budget) {
        Optional<Found> found = Optional.empty();
        long failing = 0;
        double lastExcess = 0;
        while (found.isEmpty()) {
            long before = failing;
            failing = source.sizes.greatest;
            if (failing <= 1 || (failing > items && squeezed != Attempt.Squeeze.NONE)) {
                items = source.steering.items;
                squeezed = Attempt.Squeeze.NONE;
                throw obstacle;
            }
            // The length of a case grows with some power of its sizes, which two attempts tell.
            double power = lastExcess > excess && before > failing
                    ? Math.max(
                            0.5,
                            StrictMath.log(lastExcess / excess) / StrictMath.log((double) before / (double) failing))
                    : 2;
            items = excess == 0
                    ? failing / 4
                    : Math.min(failing - 1, (long) ((double) failing / StrictMath.pow(1.02 * excess, 1 / power)));
            squeezed = excess == 0 && squeezed != Attempt.Squeeze.BY_CAP
                    ? Attempt.Squeeze.BY_RULE
                    : Attempt.Squeeze.BY_CAP;
            lastExcess = excess;
            found = tries(budget, Integer.MAX_VALUE, 0);
        }
        long passing = items;
        for (int step = 0; step < BISECTIONS && lastExcess == 0 && !source.steering.varied; step++) {
            items = (passing + failing) / 2;
            Optional<Found> larger = tries(budget, Integer.MAX_VALUE, 0);
            passing = larger.isPresent() ? items : passing;
            failing = larger.isPresent() ? failing : items;
            found = larger.isPresent() ? larger : found;
        }
        items = passing;
        return found.get();
    }

    private Optional<Found> tries(long budget, int mostEarly, long patience) {
        long start = source.work;
        int early = 0;
        int late = 0;
        while (true) {
            Optional<Found> found = find(new Attempt(early, late, items, squeezed, pinned, budget, false));
            early += failedEarly ? 1 : 0;
            late += failedEarly ? 0 : 1;
            long work = source.work - start + 10L * (early + late);
            boolean patient =
                    early + late < 2 || work < PATIENCE || (late < 8 && early < EARLY_TRIES && work < patience);
            if (found.isPresent() || excess > 0 || (early > mostEarly && late == 0) || !patient) {
                return found;
            }
        }
    }

    /** One attempt that gets past the rules on the first few values, if any does. It leaves the totals as they were. */
    Optional<CaseValues> once(long budget) {
        return IntStream.range(0, 10 * EARLY_TRIES)
                .mapToObj(early -> attempt(new Attempt(early, 0, items, squeezed, pinned, budget, false)))
                .filter(tape -> tape.isPresent() || !failedEarly)
                .findFirst()
                .flatMap(tape -> tape);
    }

    boolean wasTooLarge() {
        return excess > 0;
    }

    /** One attempt, likewise. */
    Optional<CaseValues> attempt(Attempt attempt) {
        return find(attempt).map(Found::tape);
    }

    private Optional<Found> find(Attempt attempt) {
        Runnable undo = input.slots().snapshot();
        CaseValues tape = source.start(attempt);
        excess = 0;
        failedEarly = false;
        try {
            input.read(format, tape);
            if (format.framing() == Framing.ENDED_BY_ZERO && tape.startsLike(format.closingLine())) {
                throw new BrokenRuleException("no case starts like the closing line");
            }
            return Optional.of(new Found(
                    tape,
                    (BitSet) source.strays.clone(),
                    new HashMap<>(source.sizes.drawn),
                    source.sizes.capped,
                    input.slots().snapshot()));
        } catch (BrokenRuleException broken) {
            obstacle = broken;
            source.concessions.noteCause(broken);
            failedEarly = source.isEarly();
        } catch (TooLarge large) {
            obstacle = new BrokenRuleException(TooLarge.CAP);
            excess = Math.max(1.02, large.excess);
        } finally {
            source.sizes.aims.forEach(aims::putIfAbsent);
            undo.run();
        }
        return Optional.empty();
    }
}
