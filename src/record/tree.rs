//! A game's move tree, with comments and labels. Opening libraries have millions of nodes, so the
//! nodes are stored in arrays and no function here recurses.

use std::collections::{BTreeMap, HashMap};
use std::iter::successors;

use std::sync::{Arc, LazyLock};
use std::time::Duration;

use super::Annotation;
use crate::rules::{Move, Spot};

const CHUNK_NODES: u32 = 2_048;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct NodeId(u32);

/// An index into `MoveTree::move_label_texts`, from 1. The default means no label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct LabelId(u32);

/// The texts that [`MoveTree::label_move`] has stored, so that each is stored once.
pub(super) type LabelIds = HashMap<String, LabelId>;

impl NodeId {
    /// The starting position. As a child or sibling link, it means that there is none.
    pub const ROOT: Self = Self(0);

    fn non_root(self) -> Option<Self> {
        (self != Self::ROOT).then_some(self)
    }
}

#[derive(Clone, Debug)]
struct TreeNode {
    mv: Move,
    is_marked: bool,
    parent: NodeId,
    first_child: NodeId,
    next_sibling: NodeId,
    /// The label shown on this move's point in the parent's position. In a library nearly every
    /// move has one.
    move_label: LabelId,
}

/// SGF properties by name. Wuzi keeps those that it has no use for, to write them back.
pub(crate) type Properties = BTreeMap<String, Vec<String>>;

/// What a node holds besides its move, its comment and its labels.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct NodeExtras {
    pub properties: Properties,
    /// Whether the move only stands for a stone of a diagram, or passes the turn for one.
    pub is_setup: bool,
    /// The time and the review of a move that has left the main line.
    pub spent: Duration,
    pub annotation: Option<Annotation>,
}

#[derive(Clone, Debug, Default)]
struct NodeNotes {
    comment: String,
    /// The labels on points that are not stored as a child's `move_label`.
    labels: Vec<(Spot, String)>,
    extras: NodeExtras,
}

#[derive(Clone, Debug, Default)]
struct Chunk {
    nodes: Vec<TreeNode>,
    notes: BTreeMap<NodeId, NodeNotes>,
}

/// A clone shares every chunk until it changes it, so that undo can keep whole trees.
#[derive(Clone, Debug)]
pub(crate) struct MoveTree {
    chunks: Vec<Arc<Chunk>>,
    node_count: u32,
    move_label_texts: Arc<Vec<String>>,
}

impl TreeNode {
    fn new(mv: Move, parent: NodeId) -> Self {
        Self {
            mv,
            is_marked: false,
            parent,
            first_child: NodeId::ROOT,
            next_sibling: NodeId::ROOT,
            move_label: LabelId::default(),
        }
    }
}

impl MoveTree {
    /// A tree with only a main line.
    pub fn from_moves(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut tree = Self {
            chunks: Vec::new(),
            node_count: 0,
            move_label_texts: Arc::default(),
        };
        let mut parent = tree.push_node(TreeNode::new(Move::PASS, NodeId::ROOT));
        for mv in moves {
            parent = tree.push_child(parent, None, mv);
        }
        tree
    }

    /// The move that leads to a node other than the root.
    pub fn mv(&self, id: NodeId) -> Move {
        self.node(id).mv
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        id.non_root().map(|id| self.node(id).parent)
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next_sibling.non_root()
    }

    /// The first child continues the line, and the others are variations.
    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        let first = self.node(id).first_child.non_root();
        successors(first, |&child| self.next_sibling(child))
    }

    /// The nodes after `id`, always taking the first child.
    pub fn main_line_after(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&node| self.children(node).next()).skip(1)
    }

    /// The nodes from the first move to `id`.
    pub fn path_to(&self, id: NodeId) -> Vec<NodeId> {
        let mut path: Vec<_> =
            successors(id.non_root(), |&id| self.parent(id)?.non_root()).collect();
        path.reverse();
        path
    }

    /// Whether the node is reachable from the root.
    pub fn contains(&self, id: NodeId) -> bool {
        let is_linked = |id| self.children(self.node(id).parent).any(|child| child == id);
        id.0 < self.node_count && self.path_to(id).into_iter().all(is_linked)
    }

    /// Every node with its depth, in pre-order.
    pub fn preorder(&self) -> impl Iterator<Item = (NodeId, usize)> {
        self.preorder_from(NodeId::ROOT)
    }

    /// `root` and every node after it, with its depth below `root`.
    pub fn preorder_from(&self, root: NodeId) -> impl Iterator<Item = (NodeId, usize)> {
        successors(Some((root, 0)), |&(id, depth)| {
            let child = self.children(id).next().map(|child| (child, depth + 1));
            let mut ancestors = successors(Some(id), |&node| self.parent(node))
                .take(depth)
                .enumerate();
            child.or_else(|| {
                ancestors.find_map(|(up, node)| Some((self.next_sibling(node)?, depth - up)))
            })
        })
    }

    pub fn comment(&self, id: NodeId) -> &str {
        &self.notes(id).comment
    }

    pub fn extras(&self, id: NodeId) -> &NodeExtras {
        &self.notes(id).extras
    }

    pub(super) fn extras_mut(&mut self, id: NodeId) -> &mut NodeExtras {
        &mut self.notes_mut(id).extras
    }

    pub fn is_marked(&self, id: NodeId) -> bool {
        self.node(id).is_marked
    }

    /// The labels on the board at this node, sorted by point.
    pub fn labels(&self, id: NodeId) -> Vec<(Spot, &str)> {
        let label = |child| Some((self.mv(child).target()?, self.move_label(child)?));
        let on_moves = self.children(id).filter_map(label);
        let mut labels: Vec<_> = on_moves.chain(self.point_labels(id)).collect();
        labels.sort_by_key(|&(spot, _)| spot);
        labels.dedup_by_key(|&mut (spot, _)| spot);
        labels
    }

    pub(super) fn move_label(&self, id: NodeId) -> Option<&str> {
        let LabelId(index) = self.node(id).move_label;
        (index > 0).then(|| self.move_label_texts[index as usize - 1].as_str())
    }

    pub(super) fn point_labels(&self, id: NodeId) -> impl Iterator<Item = (Spot, &str)> {
        let labels = self.notes(id).labels.iter();
        labels.map(|(spot, text)| (*spot, text.as_str()))
    }

    /// Whether the tree has no variations and no notes of any kind.
    pub fn is_bare_main_line(&self) -> bool {
        let is_bare = |(id, _)| self.next_sibling(id).is_none() && !self.has_notes(id);
        self.preorder().all(is_bare)
    }

    pub(super) fn has_notes(&self, id: NodeId) -> bool {
        self.has_shown_notes(id) || *self.extras(id) != NodeExtras::default()
    }

    /// Whether the node has a mark, a comment or labels.
    pub fn has_shown_notes(&self, id: NodeId) -> bool {
        self.is_marked(id) || !self.comment(id).is_empty() || !self.labels(id).is_empty()
    }

    /// A new child becomes the last variation.
    pub fn find_or_add_child(&mut self, parent: NodeId, mv: Move) -> NodeId {
        let existing = self.children(parent).find(|&child| self.mv(child) == mv);
        let last = self.children(parent).last();
        existing.unwrap_or_else(|| self.push_child(parent, last, mv))
    }

    /// Adds a child after `last`, which must be the parent's last child.
    pub(super) fn push_child(&mut self, parent: NodeId, last: Option<NodeId>, mv: Move) -> NodeId {
        let id = self.push_node(TreeNode::new(mv, parent));
        *self.sibling_link_mut(parent, last) = id;
        id
    }

    /// Unlinks a node and its subtree.
    pub fn remove(&mut self, id: NodeId) {
        let Some(parent) = self.parent(id) else {
            return;
        };
        let siblings = self.children(parent);
        let previous = siblings.take_while(|&child| child != id).last();
        *self.sibling_link_mut(parent, previous) = self.node(id).next_sibling;
    }

    /// Makes the path to this node the main line.
    pub fn promote_to_main_line(&mut self, id: NodeId) {
        for node in self.path_to(id) {
            self.remove(node);
            let first = self.sibling_link_mut(self.node(node).parent, None);
            self.node_mut(node).next_sibling = std::mem::replace(first, node);
        }
    }

    pub fn set_comment(&mut self, id: NodeId, text: String) {
        self.notes_mut(id).comment = text;
    }

    pub(super) fn append_comment(&mut self, id: NodeId, text: &str) {
        let comment = &mut self.notes_mut(id).comment;
        comment.extend([if comment.is_empty() { "" } else { "\n" }, text]);
    }

    /// Faster than [`Self::set_label`], but never replaces a label. Returns whether the point has this one.
    pub(super) fn add_label(&mut self, id: NodeId, spot: Spot, text: &str) -> bool {
        let labels = &mut self.notes_mut(id).labels;
        if let Some((_, existing)) = labels.iter().find(|label| label.0 == spot) {
            return existing == text;
        }
        labels.extend((!text.is_empty()).then(|| (spot, text.into())));
        true
    }

    pub(super) fn mark(&mut self, id: NodeId) {
        self.node_mut(id).is_marked = true;
    }

    /// Sets the label on a point. Empty text removes it.
    pub fn set_label(&mut self, id: NodeId, spot: Spot, text: &str) {
        for child in Vec::from_iter(self.children(id)) {
            if self.mv(child).target() == Some(spot) {
                self.set_move_label(child, LabelId::default());
            }
        }
        let labels = &mut self.notes_mut(id).labels;
        labels.retain(|&(existing, _)| existing != spot);
        self.add_label(id, spot, text);
    }

    pub(super) fn push_label_text(&mut self, text: String) -> LabelId {
        Arc::make_mut(&mut self.move_label_texts).push(text);
        LabelId(self.move_label_texts.len() as u32)
    }

    pub(super) fn label_move(&mut self, id: NodeId, text: &str, known: &mut LabelIds) {
        let label = known.entry(text.into());
        let label = *label.or_insert_with(|| self.push_label_text(text.into()));
        self.set_move_label(id, label);
    }

    pub(super) fn set_move_label(&mut self, id: NodeId, move_label: LabelId) {
        self.node_mut(id).move_label = move_label;
    }

    fn sibling_link_mut(&mut self, parent: NodeId, previous: Option<NodeId>) -> &mut NodeId {
        match previous {
            Some(sibling) => &mut self.node_mut(sibling).next_sibling,
            None => &mut self.node_mut(parent).first_child,
        }
    }

    fn node(&self, id: NodeId) -> &TreeNode {
        &self.chunks[(id.0 / CHUNK_NODES) as usize].nodes[(id.0 % CHUNK_NODES) as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut TreeNode {
        &mut self.chunk_mut(id).nodes[(id.0 % CHUNK_NODES) as usize]
    }

    fn notes(&self, id: NodeId) -> &NodeNotes {
        static NONE: LazyLock<NodeNotes> = LazyLock::new(NodeNotes::default);
        let notes = &self.chunks[(id.0 / CHUNK_NODES) as usize].notes;
        notes.get(&id).unwrap_or_else(|| &NONE)
    }

    fn notes_mut(&mut self, id: NodeId) -> &mut NodeNotes {
        self.chunk_mut(id).notes.entry(id).or_default()
    }

    fn chunk_mut(&mut self, id: NodeId) -> &mut Chunk {
        Arc::make_mut(&mut self.chunks[(id.0 / CHUNK_NODES) as usize])
    }

    fn push_node(&mut self, node: TreeNode) -> NodeId {
        let id = NodeId(self.node_count);
        if id.0.is_multiple_of(CHUNK_NODES) {
            self.chunks.push(Arc::default());
        }
        self.chunk_mut(id).nodes.push(node);
        self.node_count += 1;
        id
    }
}

/// Compares the contents of the trees, not their layout in memory.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        let [left, right] = [self, other].map(|tree| {
            let notes = |id| {
                (
                    tree.is_marked(id),
                    tree.comment(id),
                    tree.labels(id),
                    tree.extras(id),
                )
            };
            tree.preorder()
                .map(move |(id, depth)| (depth, tree.mv(id), notes(id)))
        });
        left.eq(right)
    }
}

impl Eq for MoveTree {}
