package cairn.input;

import static java.util.Objects.requireNonNullElse;

import cairn.api.Kind;
import cairn.api.Trait;
import cairn.api.Values;
import cairn.api.Variable;
import cairn.input.structure.Reachability;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A view by variable of a case's values from index {@code from} on, including those that are recorded later. */
record RecordedValues(CaseValues recorded, int from, Slots slots) implements Values {
    @Override
    public long get(Variable variable) {
        return slots.valueOf(requireNotReal(variable));
    }

    @Override
    public double getReal(Variable variable) {
        return Double.parseDouble(getWord(variable));
    }

    @Override
    public String getWord(Variable variable) {
        return slots.requireRead(variable).token();
    }

    @Override
    public long[] all(Variable variable) {
        return indicesOf(requireNotReal(variable)).mapToLong(recorded::number).toArray();
    }

    @Override
    public double[] allReals(Variable variable) {
        return Stream.of(allWords(variable)).mapToDouble(Double::parseDouble).toArray();
    }

    @Override
    public String[] allWords(Variable variable) {
        return indicesOf(variable)
                .mapToObj(at -> requireNonNullElse(recorded.text(at), Long.toString(recorded.number(at))))
                .toArray(String[]::new);
    }

    @Override
    public boolean reaches(Variable variable, long from, long to) {
        if (!(variable.kind() instanceof Kind.Graph graph)) {
            throw new IllegalArgumentException(variable + " is not a tree or graph");
        }
        return graph.isTree()
                || Reachability.from((int) from, all(variable), graph.traits().contains(Trait.DIRECTED))
                        .get((int) to);
    }

    private IntStream indicesOf(Variable variable) {
        return IntStream.range(from, recorded.size())
                .filter(at -> recorded.variable(at).equals(variable));
    }

    static Variable requireNotReal(Variable variable) {
        if (variable.kind() instanceof Kind.Real) {
            throw new IllegalArgumentException(variable + " is a real; use getReal or allReals");
        }
        return variable;
    }
}
