package cairn.statement;

import cairn.api.Limits;
import java.util.OptionalLong;

/** The time and memory that a solution gets for one test. */
public record ResourceLimits(long timeMillis, long memoryMib) {
    /** What the user asks for in place of a profile's own. */
    public record Changes(OptionalLong timeMillis, OptionalLong memoryMib) {
        public ResourceLimits appliedTo(Limits profile) {
            return new ResourceLimits(timeMillis.orElse(profile.timeMillis()), memoryMib.orElse(profile.memoryMib()));
        }
    }
}
