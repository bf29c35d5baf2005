package cairn.generate.shape;

import cairn.api.Range;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The tuned shape of a row: one or two waves, interleaved or in halves. It covers sorted rows, saws and organ pipes. */
public final class WaveRow {
    private enum Form {
        RISING,
        FALLING,
        PEAK,
        VALLEY,
        LOW,
        HIGH
    }

    private enum Join {
        FIRST_ONLY,
        IN_TURN,
        IN_HALVES
    }

    /** A wave that spans the fractions {@code base} to {@code base + height} of the range. */
    private record Wave(Form form, int periods, double base, double height) {
        static Wave of(ShapeParameters parameters, int n) {
            double height = parameters.pick("height", List.of(1.0, 1.0, 0.5));
            Form form = parameters.pick("form", List.of(Form.values()));
            int periods = parameters.get("repeats") < 0.5 ? 1 : parameters.length("periods", n);
            return new Wave(form, periods, parameters.pick("base", List.of(0.0, 1 - height)), height);
        }

        double at(double place) {
            double phase = place * periods % 1;
            double level = switch (form) {
                case RISING -> phase;
                case FALLING -> 1 - phase;
                case PEAK -> 1 - Math.abs(2 * phase - 1);
                case VALLEY -> Math.abs(2 * phase - 1);
                case LOW -> 0;
                case HIGH -> 1;
            };
            return base + height * level;
        }
    }

    private final Join join;
    private final Wave first;
    private final Wave second;

    public WaveRow(ShapeParameters parameters, int n) {
        this.join = parameters.pick("join", List.of(Join.values()));
        this.first = Wave.of(parameters.of("first"), n);
        this.second = join == Join.FIRST_ONLY ? first : Wave.of(parameters.of("second"), n);
    }

    private double at(int item, int n) {
        double place = (item + 0.25) / n;
        return switch (join) {
            case FIRST_ONLY -> first.at(place);
            case IN_TURN -> (item % 2 == 0 ? first : second).at(place);
            case IN_HALVES -> place < 0.5 ? first.at(2 * place) : second.at(2 * place - 1);
        };
    }

    /** The value of one of n items. */
    public long value(int item, int n, Range range) {
        return Box.along(range, at(item, n));
    }

    /** Reorders values so that their ranks follow the waves. */
    public long[] arranged(long[] values) {
        long[] sorted = LongStream.of(values).sorted().toArray();
        long[] row = new long[values.length];
        Integer[] order = IntStream.range(0, row.length).boxed().toArray(Integer[]::new);
        Arrays.sort(order, Comparator.comparingDouble(item -> at(item, row.length)));
        for (int rank = 0; rank < row.length; rank++) {
            row[order[rank]] = sorted[rank];
        }
        return row;
    }
}
