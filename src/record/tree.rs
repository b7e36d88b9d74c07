//! A game's move tree, with comments and labels. Opening libraries have millions of nodes, so the
//! nodes are stored in one array and no function here recurses.

use std::collections::HashMap;
use std::iter::successors;

use crate::rules::{Move, Spot};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct NodeId(u32);

/// An index into `MoveTree::move_label_texts`. The default means no label.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct LabelId(u32);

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

#[derive(Clone, Debug)]
pub(crate) struct MoveTree {
    nodes: Vec<TreeNode>,
    move_label_texts: Vec<String>,
    comments: HashMap<NodeId, String>,
    /// The labels on points that are not stored as a child's `move_label`.
    labels: HashMap<NodeId, Vec<(Spot, String)>>,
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
            nodes: vec![TreeNode::new(Move::PASS, NodeId::ROOT)],
            move_label_texts: vec![String::new()],
            comments: HashMap::new(),
            labels: HashMap::new(),
        };
        let mut parent = NodeId::ROOT;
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
        (id.0 as usize) < self.nodes.len() && self.path_to(id).into_iter().all(is_linked)
    }

    /// Every node with its depth, in pre-order.
    pub fn preorder(&self) -> impl Iterator<Item = (NodeId, usize)> {
        successors(Some((NodeId::ROOT, 0)), |&(id, depth)| {
            let child = self.children(id).next().map(|child| (child, depth + 1));
            let mut ancestors = successors(Some(id), |&node| self.parent(node)).enumerate();
            child.or_else(|| {
                ancestors.find_map(|(up, node)| Some((self.next_sibling(node)?, depth - up)))
            })
        })
    }

    pub fn comment(&self, id: NodeId) -> &str {
        self.comments.get(&id).map_or("", String::as_str)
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
        (index > 0).then(|| self.move_label_texts[index as usize].as_str())
    }

    pub(super) fn point_labels(&self, id: NodeId) -> impl Iterator<Item = (Spot, &str)> {
        let labels = self.labels.get(&id).into_iter().flatten();
        labels.map(|(spot, text)| (*spot, text.as_str()))
    }

    /// Whether the tree has no variations, comments, labels or marks.
    pub fn is_bare_main_line(&self) -> bool {
        let is_bare = |(id, _)| self.next_sibling(id).is_none() && !self.has_notes(id);
        self.preorder().all(is_bare)
    }

    /// Whether the node has a mark, a comment or labels.
    pub(super) fn has_notes(&self, id: NodeId) -> bool {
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
        let id = NodeId(self.nodes.len() as u32);
        self.nodes.push(TreeNode::new(mv, parent));
        *self.sibling_link_mut(parent, last) = id;
        id
    }

    /// Unlinks a node and its subtree. Returns its previous sibling, for [`Self::restore`].
    pub fn remove(&mut self, id: NodeId) -> Option<NodeId> {
        let parent = self.parent(id)?;
        let siblings = self.children(parent);
        let previous = siblings.take_while(|&child| child != id).last();
        *self.sibling_link_mut(parent, previous) = self.node(id).next_sibling;
        previous
    }

    /// Links a removed node back in after the sibling `previous`, or as the first child.
    pub fn restore(&mut self, id: NodeId, previous: Option<NodeId>) {
        if let Some(parent) = self.parent(id) {
            self.node_mut(id).next_sibling =
                std::mem::replace(self.sibling_link_mut(parent, previous), id);
        }
    }

    /// Makes the path to this node the main line.
    pub fn promote_to_main_line(&mut self, id: NodeId) {
        for node in self.path_to(id) {
            self.remove(node);
            self.restore(node, None);
        }
    }

    pub fn set_comment(&mut self, id: NodeId, text: String) {
        self.comments.insert(id, text);
    }

    pub(super) fn append_comment(&mut self, id: NodeId, text: &str) {
        let comment = self.comments.entry(id).or_default();
        comment.extend([if comment.is_empty() { "" } else { "\n" }, text]);
    }

    /// Faster than [`Self::set_label`], but never replaces an existing label.
    pub(super) fn add_label(&mut self, id: NodeId, spot: Spot, text: &str) {
        let labels = self.labels.entry(id).or_default();
        if !text.is_empty() && labels.iter().all(|label| label.0 != spot) {
            labels.push((spot, text.into()));
        }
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
        let labels = self.labels.entry(id).or_default();
        labels.retain(|&(existing, _)| existing != spot);
        self.add_label(id, spot, text);
    }

    pub(super) fn push_label_text(&mut self, text: String) -> LabelId {
        self.move_label_texts.push(text);
        LabelId(self.move_label_texts.len() as u32 - 1)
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
        &self.nodes[id.0 as usize]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut TreeNode {
        &mut self.nodes[id.0 as usize]
    }
}

/// Compares the contents of the trees, not their layout in memory.
impl PartialEq for MoveTree {
    fn eq(&self, other: &Self) -> bool {
        let [left, right] = [self, other].map(|tree| {
            let notes = |id| (tree.is_marked(id), tree.comment(id), tree.labels(id));
            tree.preorder()
                .map(move |(id, depth)| (depth, tree.mv(id), notes(id)))
        });
        left.eq(right)
    }
}

impl Eq for MoveTree {}
