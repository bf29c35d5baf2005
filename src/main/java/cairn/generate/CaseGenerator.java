package cairn.generate;

import cairn.api.Dice;
import cairn.api.Format;
import cairn.api.Limits;
import cairn.api.Range;
import cairn.api.Variable;
import cairn.generate.RandomValueSource.Attempt;
import cairn.generate.RandomValueSource.Attempt.Reduction;
import cairn.input.BrokenRuleException;
import cairn.input.CaseInput;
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
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import org.apache.commons.io.output.DeferredFileOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Generates valid cases of any problem, by running its format on random values. Effort is limited by the number of values
 * drawn, never by time, so the result depends only on the seed.
 */
public final class CaseGenerator {
    /** Incremented when the same folder and seed start to give other tests, so that a rebuild can blame cairn. */
    public static final int VERSION = 2;

    /** The cap on the values and characters in a generated file. */
    static final long MAX_VALUES = 6_000_000;
    /** Further cases are added to a file only up to this many values. */
    static final long FULL_FILE = 1_000_000;

    /** This many values and characters may always be discarded in order to satisfy a rule. */
    private static final long MAX_WASTED = 1_500_000;

    final Format<?> format;
    final Limits limits;
    final List<String> vocabulary;
    private final FormatProfile profile;
    private RuleHints hints = RuleHints.NONE;
    private @Nullable CustomGenerator custom;
    private boolean mayEdit = true;

    /** Profiles the format on small cases. {@code vocabulary} holds words that matter in this problem, such as keywords. */
    public CaseGenerator(Format<?> format, Limits limits, List<String> vocabulary) {
        this(format, limits, vocabulary, new FormatProfile(limits));
        Dice dice = new Dice(0);
        for (int round = 0; round < 60; round++) {
            GeneratorOptions options = GeneratorOptions.random(2 + round / 10, 3 + round / 4);
            profile.startLine();
            Attempt attempt = new Attempt(0, round % 12, options.maxSize, Reduction.NONE, Map.of(), FULL_FILE, false);
            probe(options, dice, true).find(attempt);
        }
    }

    private CaseGenerator(Format<?> format, Limits limits, List<String> vocabulary, FormatProfile profile) {
        this.format = format;
        this.limits = limits;
        this.vocabulary = vocabulary;
        this.profile = profile;
    }

    /** A generator that has searched for ways to satisfy a format's rules. The format is this one, or a subtask's. */
    public CaseGenerator withRules(Format<?> stricter, Optional<CustomGenerator> draw) {
        CaseGenerator generator = new CaseGenerator(stricter, limits, vocabulary, profile);
        boolean isStricter = !stricter.equals(format);
        if (draw.isPresent()) {
            generator.custom = draw.get();
            generator.mayEdit = enforcesItsRules(draw.get());
            try {
                generator.oneCase(GeneratorOptions.random(40, Long.MAX_VALUE), new Dice(0));
            } catch (BrokenRuleException noCase) {
                // The custom generator has no case for this subtask. Use random ones, if the format can validate them.
                generator.custom = generator.mayEdit ? null : generator.custom;
            }
        }
        if (generator.mayEdit && (isStricter || profile.rules.hasRules())) {
            generator.hints = RuleHints.find(generator, isStricter);
        }
        return generator;
    }

    /**
     * True if the format checks the rule that the setter's {@code draw} exists to satisfy. It does not if it accepts most
     * random cases, or states a rule that no case breaks. Then only the custom generator's cases are known to be valid.
     */
    private boolean enforcesItsRules(CustomGenerator draw) {
        Dice dice = new Dice(0);
        for (int size = 2; size <= 8; size *= 2) {
            GeneratorOptions options = GeneratorOptions.random(size, Long.MAX_VALUE);
            try {
                CaseValues values = new CustomCases(this, draw, options, dice).next(FULL_FILE);
                profile.recordCase(values);
                CaseReplayer<?>.FileReplay replay =
                        replayer().new FileReplay(limits.of(Variable.T).max());
                replay.input.recordRules(profile.rules);
                replay.read(values);
            } catch (BrokenRuleException notAtThisSize) {
                // The other sizes are enough to profile the format.
            }
        }
        RandomCases random = probe(GeneratorOptions.relaxable(), dice, false);
        long refused = IntStream.range(0, 20)
                .mapToObj(size -> new Attempt(0, 0, 4 + size / 2, Reduction.BY_RULE, Map.of(), FULL_FILE, false))
                .filter(attempt -> random.find(attempt).isEmpty())
                .count();
        return refused > 10 && profile.rules.brokenRules.containsAll(profile.rules.promisedRules);
    }

    /** Attempts at single cases that record the format's rules in the profile. */
    private RandomCases probe(GeneratorOptions options, Dice dice, boolean learning) {
        RandomCases probe = new RandomCases(this, options, dice, learning);
        probe.input.recordRules(profile.rules);
        return probe;
    }

    /** True if a case stays valid under any edit that the format accepts. */
    public boolean mayEdit() {
        return mayEdit;
    }

    /** The setter's {@code draw}, if cases come from it. */
    public Optional<CustomGenerator> customGenerator() {
        return Optional.ofNullable(custom);
    }

    /** False if the options ask for a shape that is known to break a rule. */
    boolean canSatisfy(GeneratorOptions options) {
        return options.shapeIndex >= 0 || hints.areCompatibleWith(options);
    }

    public FormatProfile profile() {
        return profile;
    }

    CaseReplayer<?> replayer() {
        return new CaseReplayer<>(format, limits);
    }

    /** Prefers the custom generator, except for the setter's own options, and for a bound if the format can validate. */
    private Supply supply(GeneratorOptions options, Dice dice) {
        if (custom != null && options.relaxable && !(options.strict != null && mayEdit)) {
            CustomCases cases = new CustomCases(this, custom, options, dice);
            return new Supply(cases.replay.input, new RelaxedOptions(), cases::next);
        }
        GeneratorOptions withHints = hints.applyTo(options, dice);
        RandomCases cases = new RandomCases(this, withHints, dice, false);
        if (!withHints.hinted.isEmpty()) {
            cases.source.relaxed.noteCause(new BrokenRuleException(hints.rule()));
        }
        return new Supply(cases.input, cases.source.relaxed, cases::next);
    }

    /** True if generation should stop, because the rules have rejected too many values. */
    public static boolean isTooWasteful(long wasted, long kept) {
        return wasted > MAX_WASTED + 4 * kept;
    }

    /** Draws one case. Throws {@link BrokenRuleException} if a rule cannot be satisfied. */
    public CaseValues oneCase(GeneratorOptions options, Dice dice) {
        return oneCase(options, dice, wasted -> {});
    }

    /** Draws one case, and passes the number of discarded values and characters to {@code waste}. */
    public CaseValues oneCase(GeneratorOptions options, Dice dice, LongConsumer waste) {
        Supply supply = supply(options, dice);
        try {
            CaseValues values = supply.next.apply(MAX_VALUES);
            supply.relaxed.kept = values.weight();
            return values;
        } finally {
            waste.accept(supply.relaxed.wasted());
        }
    }

    /** Draws the cases of a file: as many as the options request, or else as many as fit. */
    public RelaxedOptions cases(GeneratorOptions options, Dice dice, Consumer<CaseValues> receiver) {
        Supply supply = supply(options, dice);
        Range allowed = limits.of(Variable.T);
        Range requested = options.ranges.get(Variable.T);
        long wanted = requested == null
                ? allowed.max()
                : dice.between(allowed.clamp(requested.min()), allowed.clamp(requested.max()));
        long needed = requested == null ? allowed.min() : wanted;
        Slots slots = supply.input.slots();
        supply.input.assumeCaseCount(needed);
        RelaxedOptions relaxed = supply.relaxed;
        long last = 0;
        for (long drawn = 0; drawn < wanted; drawn++) {
            boolean isFull = relaxed.kept + last > Math.min(FULL_FILE, options.maxValues);
            boolean isEnough = drawn >= needed && (isFull || isTooWasteful(relaxed.wasted(), relaxed.kept));
            if (isEnough || (drawn >= allowed.min() && !slots.sumsHaveRoom())) {
                break;
            }
            long sharing = Math.max(1, needed - drawn);
            slots.divideRemainingSums(sharing);
            long budget = (needed > 1 ? FULL_FILE - relaxed.kept : options.maxValues) / sharing;
            try {
                CaseValues values = supply.next.apply(Math.max(100, budget));
                last = values.weight() + 1;
                relaxed.kept += last;
                receiver.accept(values);
            } catch (BrokenRuleException broken) {
                if (drawn < allowed.min()) {
                    throw broken;
                }
                break;
            }
        }
        return relaxed;
    }

    /** Draws the cases of a file and writes the file, with its case count or closing line. */
    public RelaxedOptions write(GeneratorOptions options, Dice dice, OutputStream out) throws IOException {
        try (TempDir temp = new TempDir()) {
            DeferredFileOutputStream body = temp.newBuffer();
            AtomicLong cases = new AtomicLong();
            RelaxedOptions relaxed;
            try (OutputStream held = new BufferedOutputStream(body)) {
                relaxed = cases(options, dice, values -> {
                    cases.incrementAndGet();
                    CaseWriter.write(values::writeTo, held);
                });
            }
            CaseWriter frame = new CaseWriter(out, format, cases.get());
            frame.flush();
            body.writeTo(out);
            frame.finish();
            return relaxed;
        }
    }

    /** The source of one file's cases. {@code next} draws one within a budget, and {@code input} tracks the sums over them. */
    private record Supply(CaseInput input, RelaxedOptions relaxed, LongFunction<CaseValues> next) {}
}
