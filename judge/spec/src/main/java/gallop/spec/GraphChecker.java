package gallop.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks facts such as 'tree' on the edges of one graph, as they come. */
final class GraphChecker {
  private record Edge(long from, long to) implements Comparable<Edge> {
    @Override
    public int compareTo(Edge other) {
      return from != other.from ? Long.compare(from, other.from) : Long.compare(to, other.to);
    }
  }

  /** A vertex is also a node of the union-find structure that keeps the components. */
  private static final class Vertex {
    final List<Vertex> next = new ArrayList<>(0);
    Vertex leader = this;
    int arcsIn;
    boolean reached;

    Vertex root() {
      Vertex at = this;
      while (at.leader != at) {
        at.leader = at.leader.leader;
        at = at.leader;
      }
      return at;
    }
  }

  private final Fact fact;
  private final long first;
  private final long last;
  // Only those that an edge touches: there may be 10^9 others.
  private final Map<Long, Vertex> vertices = new HashMap<>();
  private final Set<Edge> edges = new HashSet<>();
  private long joins;

  GraphChecker(Fact fact, long first, long last) {
    this.fact = fact;
    this.first = first;
    this.last = last;
  }

  /** What this edge would break, or null. */
  Breach refusal(long from, long to) {
    if (fact.is(Fact.Property.SIMPLE) && (from == to || edges.contains(edge(from, to)))) {
      return fact.breach(
          Fact.Property.SIMPLE, (from == to ? "the loop " : "a second edge ") + from + " " + to);
    } else if (fact.isForest() && vertex(from).root() == vertex(to).root()) {
      return fact.breach(Fact.Property.ACYCLIC, "the cycle that " + from + " " + to + " closes");
    }
    return null;
  }

  void add(long from, long to) {
    if (fact.is(Fact.Property.SIMPLE)) {
      edges.add(edge(from, to));
    }
    Vertex tail = vertex(from);
    Vertex head = vertex(to);
    if (tail.root() != head.root()) {
      head.root().leader = tail.root();
      joins++;
    }
    if (fact.is(Fact.Property.DIRECTED)) {
      tail.next.add(head);
      head.arcsIn++;
    }
  }

  /** What the whole graph breaks, or null. */
  Breach finish() {
    boolean directed = fact.is(Fact.Property.DIRECTED);
    if (fact.is(Fact.Property.CONNECTED) && (directed ? reachable() - 1 : joins) < last - first) {
      return fact.breach(Fact.Property.CONNECTED, "a vertex that cannot be reached from " + first);
    }
    return directed && fact.is(Fact.Property.ACYCLIC) && hasCycle()
        ? fact.breach(Fact.Property.ACYCLIC, "a cycle")
        : null;
  }

  private long reachable() {
    List<Vertex> queue = new ArrayList<>(List.of(vertex(first)));
    queue.get(0).reached = true;
    for (int i = 0; i < queue.size(); i++) {
      for (Vertex next : queue.get(i).next) {
        if (!next.reached) {
          next.reached = true;
          queue.add(next);
        }
      }
    }
    return queue.size();
  }

  /** Takes away vertices that no arc enters; only a cycle can stop that. */
  private boolean hasCycle() {
    List<Vertex> queue = new ArrayList<>(vertices.values());
    queue.removeIf(vertex -> vertex.arcsIn > 0);
    for (int i = 0; i < queue.size(); i++) {
      for (Vertex next : queue.get(i).next) {
        if (--next.arcsIn == 0) {
          queue.add(next);
        }
      }
    }
    return queue.size() < vertices.size();
  }

  private Vertex vertex(long label) {
    return vertices.computeIfAbsent(label, key -> new Vertex());
  }

  private Edge edge(long from, long to) {
    return fact.is(Fact.Property.DIRECTED) || from < to ? new Edge(from, to) : new Edge(to, from);
  }
}
