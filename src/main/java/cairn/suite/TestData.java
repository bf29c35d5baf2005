package cairn.suite;

import java.util.Map;

/** One finished test: valid input, official output, and what it holds. */
public final class TestData {
    private final String name;
    private final String purpose;
    private final boolean sample;
    private final byte[] input;
    private final byte[] output;
    private final Tally tally;

    /**
     * What a test or a suite holds.
     *
     * @param byOracle the cases whose answer the oracle confirmed
     * @param outcomes the number of cases of each outcome
     */
    public record Tally(int cases, int byOracle, Map<String, Integer> outcomes) {}

    TestData(String name, String purpose, boolean sample, byte[] input, byte[] output, Tally tally) {
        this.name = name;
        this.purpose = purpose;
        this.sample = sample;
        this.input = input;
        this.output = output;
        this.tally = tally;
    }

    public String name() {
        return name;
    }

    public String purpose() {
        return purpose;
    }

    public boolean isSample() {
        return sample;
    }

    /** Not a copy: do not change it. */
    public byte[] input() {
        return input;
    }

    /** Not a copy: do not change it. */
    public byte[] output() {
        return output;
    }

    public Tally tally() {
        return tally;
    }

    /** The test as it would be found in a folder. */
    public TestFiles.Pair pair(String stem) {
        return new TestFiles.Pair(stem, DataFile.of(stem + ".in", input), DataFile.of(stem + ".out", output));
    }
}
