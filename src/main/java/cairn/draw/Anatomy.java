package cairn.draw;

import cairn.api.Kind;
import cairn.api.Limits;
import cairn.api.Variable;
import cairn.text.Formula;
import cairn.text.Promises;
import cairn.text.Slot;
import java.util.HashSet;
import java.util.Set;

/** What drawing has shown of a format, which its limits alone do not tell. */
public final class Anatomy {
    /** The variables that say how much is read. */
    final Set<Variable> sizes = new HashSet<>();

    /** The variables that are read for each item of something. */
    final Set<Variable> repeated = new HashSet<>();

    final Set<Variable> read = new HashSet<>();

    public final Promises promises = new Promises();

    Anatomy(Limits limits) {
        for (Variable variable : limits.variables()) {
            if (variable.items().isPresent() && variable.declaration().isEmpty()) {
                sizes.add(variable);
            }
            if (variable.countedBy().isPresent()) {
                repeated.add(variable);
            }
            if (Slot.hasLetters(variable)) {
                limits.floor(variable).ifPresent(this::addSize);
            }
            if (variable.kind() instanceof Kind.Graph graph) {
                addSize(graph.vertices());
            }
        }
    }

    void addSize(Variable count) {
        sizes.addAll(Formula.operands(count));
    }

    public boolean isRead(Variable variable) {
        return read.contains(variable);
    }

    /** Whether it is a plain number that decides nothing about how much is read. */
    public boolean isValue(Variable variable) {
        return !sizes.contains(variable)
                && (variable.kind() instanceof Kind.Integral || variable.kind() instanceof Kind.Real);
    }

    public boolean isRepeated(Variable variable) {
        return repeated.contains(variable);
    }
}
